"""Chords and the progressions that rendered pieces are built on."""

import csv
import random
import re
from dataclasses import dataclass
from pathlib import Path

NOTES = "C Db D Eb E F F# G Ab A Bb B".split()
DEGREES = "1 b2 2 b3 3 4 b5 5 #5 6 b7 7".split()

# Harte quality: semitones above the root, and the accompanist's name for it.
QUALITIES: dict[str, tuple[tuple[int, ...], str]] = {
    "maj": ((0, 4, 7), ""),
    "min": ((0, 3, 7), "m"),
    "7": ((0, 4, 7, 10), "7"),
    "min7": ((0, 3, 7, 10), "m7"),
    "maj7": ((0, 4, 7, 11), "M7"),
    "maj6": ((0, 4, 7, 9), "6"),
    "min6": ((0, 3, 7, 9), "m6"),
    "sus4": ((0, 5, 7), "sus4"),
    "sus2": ((0, 2, 7), "sus2"),
    "sus4(b7)": ((0, 5, 7, 10), "7sus4"),
    "dim": ((0, 3, 6), "dim3"),
    "aug": ((0, 4, 8), "aug"),
    "dim7": ((0, 3, 6, 9), "dim7"),
    "hdim7": ((0, 3, 6, 10), "m7b5"),
    "minmaj7": ((0, 3, 7, 11), "mM7"),
    "5": ((0, 7), "5"),
    "9": ((0, 4, 7, 10, 14), "9"),
    "min9": ((0, 3, 7, 10, 14), "m9"),
    "maj9": ((0, 4, 7, 11, 14), "M9"),
    "maj(9)": ((0, 4, 7, 14), "add9"),
}
RICHER = {
    "maj": ["maj7", "maj7", "maj6", "7", "7", "sus4", "sus2", "maj(9)", "maj9", "aug"],
    "min": ["min7", "min7", "min7", "min6", "min9", "minmaj7", "dim", "hdim7"],
    "7": ["9", "sus4(b7)", "7", "dim7"],
}


@dataclass(frozen=True)
class Chord:
    root: int
    quality: str
    bass: int = 0

    @property
    def intervals(self) -> tuple[int, ...]:
        return QUALITIES[self.quality][0]

    @property
    def pitch_classes(self) -> list[int]:
        return [(self.root + step) % 12 for step in self.intervals]

    @property
    def lowest(self) -> int:
        return (self.root + self.bass) % 12

    def moved(self, semitones: int) -> "Chord":
        return Chord((self.root + semitones) % 12, self.quality, self.bass)

    def label(self) -> str:
        slash = f"/{DEGREES[self.bass]}" if self.bass else ""
        return f"{NOTES[self.root]}:{self.quality}{slash}"


# A bar is its chords, which share it equally. Roots are relative to the tonic.
Bar = list[Chord]


def pitch_class(name: str) -> int:
    return (NOTES.index(name[0]) + name.count("#") - name[1:].count("b")) % 12


def playable(label: str, tonic: int) -> Chord | None:
    found = re.fullmatch(r"([A-G][b#]*):([^/]+)(?:/(.+))?", label)
    if not found:
        return None
    root, quality, bass = found.groups()
    if quality not in QUALITIES:
        quality = quality.split("(")[0]
    if quality not in QUALITIES:
        return None
    slash = DEGREES.index(bass) if bass in DEGREES else 0
    return Chord((pitch_class(root) - tonic) % 12, quality, slash)


def read_chart(path: Path) -> list[Bar]:
    bars: list[Bar] = []
    tonic = 0
    for line in path.read_text().splitlines():
        if line.startswith("# tonic:"):
            tonic = pitch_class(line.split()[-1])
        for text in line.split("|")[1:-1]:
            bar: Bar = []
            for word in text.split():
                chord = bar[-1] if word == "." and bar else playable(word, tonic)
                if chord:
                    bar.append(chord)
            if bar:
                bars.append(bar)
    return bars


def training_charts(billboard: Path) -> list[list[Bar]]:
    with (billboard / "corpus.tsv").open() as manifest:
        rows = list(csv.DictReader(manifest, delimiter="\t"))
    charts = [read_chart(billboard / "charts" / f"{row['id']}.txt") for row in rows if row["split"] == "train"]
    return [chart for chart in charts if len(chart) >= 40]


def pop_bars(rng: random.Random, charts: list[list[Bar]], count: int) -> list[Bar]:
    chart = rng.choice(charts)
    start = rng.randrange(len(chart) - 16)
    bars = [chart[(start + i) % len(chart)] for i in range(count)]
    share = rng.choice([0, 0, 0, 0.3, 0.7])
    swaps: dict[Chord, Chord] = {}
    for chord in dict.fromkeys(chord for bar in bars for chord in bar):
        if chord.quality in RICHER and not chord.bass and rng.random() < share:
            swaps[chord] = Chord(chord.root, rng.choice(RICHER[chord.quality]))
    return [[swaps.get(chord, chord) for chord in bar] for bar in bars]


def steps(text: str) -> list[Chord]:
    return [Chord(int(root), quality) for root, quality in (w.split(":") for w in text.split())]


JAZZ_CELLS = [
    steps(text)
    for text in (
        "2:min7 7:7 0:maj7 0:maj7",
        "2:min7 7:7 0:maj7 5:maj7",
        "0:maj7 9:min7 2:min7 7:7",
        "4:min7 9:7 2:min7 7:7",
        "11:hdim7 4:7 9:min7 9:min7",
        "11:hdim7 4:7 9:min 9:min6",
        "0:maj6 1:dim7 2:min7 3:dim7",
        "7:min7 0:7 5:maj7 10:7",
        "2:min9 7:9 0:maj9 0:maj6",
        "5:maj7 5:min6 4:min7 9:7",
        "0:7 5:7 0:7 7:7",
        "2:7 2:min7 1:7 0:maj7",
        "9:min 9:minmaj7 9:min7 2:9",
        "6:hdim7 11:7 4:min7 7:sus4(b7)",
    )
]


def jazz_bars(rng: random.Random, count: int) -> list[Bar]:
    bars: list[Bar] = []
    paces = rng.choice([[1], [1], [1, 2], [2], [2, 4]])
    while len(bars) < count:
        shift = rng.choice([0, 0, 0, 0, 0, 5, 3, 10, 7])
        cell = [chord.moved(shift) for chord in rng.choice(JAZZ_CELLS)]
        pace = rng.choice(paces)
        bars += [cell[i : i + pace] for i in range(0, 4, pace)]
    return bars[:count]


# Tonic, subdominant and dominant chords, in major and in minor.
FUNCTIONS = [
    [
        steps("0:maj 0:maj 0:maj 0:maj 9:min 4:min"),
        steps("5:maj 5:maj 2:min 2:min 2:min7 9:min 2:7 2:maj"),
        steps("7:maj 7:maj 7:maj 7:7 11:dim 7:sus4 4:maj"),
    ],
    [
        steps("0:min 0:min 0:min 0:min 8:maj 3:maj"),
        steps("5:min 5:min 2:dim 2:hdim7 8:maj 5:maj 10:maj"),
        steps("7:maj 7:maj 7:7 11:dim7 10:maj 7:min 11:dim"),
    ],
]


def hymn_bars(rng: random.Random, count: int, beats: int) -> list[Bar]:
    minor = rng.random() < 0.35
    chords: list[Chord] = []
    while len(chords) < count * beats:
        away = bool(chords) and rng.random() < 0.3
        mode, shift = (minor, 0)
        if away:
            mode, shift = (False, 3) if minor else rng.choice([(False, 7), (True, 9), (False, 5)])
        function = 0
        for _ in range(2 * beats - 3):
            chord = rng.choice(FUNCTIONS[mode][function])
            inversion = rng.choices([0, 1, 2], [6, 3, 0.5])[0]
            chords.append(Chord(chord.root, chord.quality, chord.intervals[inversion]).moved(shift))
            function = rng.choice([[0, 1, 1, 2, 2], [2, 2, 2, 0, 1], [0, 0, 0, 0, 2]][function])
        home = FUNCTIONS[mode][0][0].moved(shift)
        chords += [Chord(7, rng.choice(["maj", "7"])).moved(shift), home, home]
    return [chords[i * beats : (i + 1) * beats] for i in range(count)]


def any_chord(rng: random.Random) -> Chord:
    quality = rng.choice(["maj"] * 10 + ["min"] * 10 + ["7", "min7", "maj7"] * 2 + list(QUALITIES))
    bass = rng.choice(QUALITIES[quality][0][:3]) if rng.random() < 0.25 else 0
    return Chord(rng.randrange(12), quality, bass)
