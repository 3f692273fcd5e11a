"""Band, drum and piano pieces, arranged by MMA or taken from POP909."""

import csv
import random
import re
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path

from harmony import NOTES, QUALITIES, Bar, Chord, pitch_class, playable
from piece import DRUMS, Piece, Span, chance, nearest

GROOVE_LIBRARY = Path("/usr/share/mma/lib")
KEYBOARDS = [0, 0, 0, 1, 2, 4, 5, 6, 11, 16, 17, 19, 21, 24, 25, 27, 46]
SUSTAINED = [16, 18, 19, 20, 21, 48, 49, 50, 52, 53, 61, 88, 89, 90]
LEADS = [53, 53, 54, 52, 85, 65, 66, 56, 73, 71, 40, 22, 29, 30, 80, 81, 0, 11]
TEMPO_RANGES = [
    ("ballad|bald|slow|lullaby|hymn|spiritual|serenade|ambient|bolero|reggae", (58, 100)),
    ("fast|bebop|quick|jive|punk|thr|dixie|charleston|twist|viene|gypsy", (140, 215)),
    ("rock|hrk|mtl|metal|beat8|ska", (90, 200)),
    ("jazz|swing|band|waltz|shuffle", (92, 180)),
    ("16|funk|hip|soul|rnb|rb|trip", (72, 120)),
    ("", (78, 152)),
]


@dataclass(frozen=True)
class Groove:
    library: str
    names: tuple[str, ...]
    metre: str
    counts_per_bar: int


def find_grooves() -> list[Groove]:
    grooves = []
    for path in sorted(GROOVE_LIBRARY.glob("*/*.mma")):
        text = path.read_text(errors="replace")
        time = re.search(r"^\s*time\s+(\d)", text, re.I | re.M)
        names = re.findall(r"^\s*defgroove\s+(\S+)", text, re.I | re.M)
        names = [name for name in names if not re.search("intro|end|fill|44", name, re.I)]
        unusable = "metronome|none|count|ending|intro|54|quando|samba|polka|2beat"
        if not time or not names or re.search(unusable, path.stem):
            continue
        counts = int(time.group(1))
        metre = "3/4" if counts == 3 else "4/4"
        if "68" in path.stem:
            metre = "6/8"
        elif "128" in path.stem:
            metre = "12/8"
        elif counts not in (3, 4):
            continue
        groove = Groove(f"{path.parent.name}/{path.stem}", tuple(names), metre, counts)
        grooves += [groove] * (1 if metre == "4/4" else 2)
    return grooves


def groove_tempo(rng: random.Random, groove: Groove) -> float:
    if groove.metre.endswith("/8"):
        return rng.uniform(90, 125) if "march" in groove.library else rng.uniform(50, 90)
    return rng.uniform(*next(r for words, r in TEMPO_RANGES if re.search(words, groove.library)))


def accompanist_name(chord: Chord | None) -> str:
    if chord is None:
        return "z"
    slash = f"/{NOTES[chord.lowest]}" if chord.bass else ""
    return NOTES[chord.root] + QUALITIES[chord.quality][1] + slash


def accompany(piece: Piece, groove: Groove, seed: int, scratch: Path) -> None:
    lines = [f"RndSeed {seed}", "Tempo 120", f"Use {groove.library}"]
    for bar in range(int(piece.length) // piece.beats_per_bar):
        if bar % 8 == 0:
            lines.append(f"Groove {groove.names[(seed + bar // 8) % len(groove.names)]}")
        counts = (bar + count / groove.counts_per_bar for count in range(groove.counts_per_bar))
        names = (accompanist_name(piece.chord_at(c * piece.beats_per_bar + 0.01)) for c in counts)
        lines.append(f"{bar + 1} " + " ".join(names))
    source, midi = scratch / "band.mma", scratch / "band.mid"
    source.write_text("\n".join(lines) + "\n")
    subprocess.run(["mma", source, "-f", midi], check=True, capture_output=True)
    piece.load_midi(midi, 120 * piece.beats_per_bar / groove.counts_per_bar)


def add_melody(rng: random.Random, piece: Piece) -> None:
    channel = piece.free_channel()
    if channel is None or piece.tonic is None:
        return
    piece.programs[channel] = rng.choice(LEADS)
    heard = [pc for span in piece.spans if span.chord for pc in span.chord.pitch_classes]
    scale = sorted(range(12), key=heard.count)[-7:]
    lengths = [1 / 3, 2 / 3, 1, 1, 2] if piece.compound else [0.5, 0.5, 0.5, 1, 1, 1.5, 2]
    centre, level = rng.uniform(58, 76), rng.uniform(65, 115)
    now, pitch = 0.0, centre
    while now < piece.length - 2:
        length, chord = rng.choice(lengths), piece.chord_at(now + 0.3)
        if chord and chance(rng, 0.8):
            tones = chord.pitch_classes if chance(rng, 0.35 + 0.25 * length) else scale
            pitch = nearest(tones, 0.8 * pitch + 0.2 * centre + rng.gauss(0, 3))
            piece.add(now, length * 0.95, pitch, level + rng.gauss(0, 8), channel)
        now += length


def states_its_chords(piece: Piece) -> bool:
    """Some grooves are only drums and bass."""
    stated = 0.0
    for span in piece.spans:
        notes = (n for n in piece.notes if n.channel != DRUMS and span.start - 0.1 <= n.start < span.end - 0.1)
        if span.chord and set(span.chord.pitch_classes) <= {note.pitch % 12 for note in notes}:
            stated += span.end - span.start
    return stated > 0.7 * piece.length


def vary_band(rng: random.Random, piece: Piece) -> None:
    for channel, program in piece.programs.items():
        if channel != DRUMS and not 32 <= program < 40 and chance(rng, 0.3):
            piece.programs[channel] = rng.choice(KEYBOARDS + SUSTAINED + [26, 28, 29, 30])
    if chance(rng, 0.2):
        piece.notes = [note for note in piece.notes if note.channel != DRUMS]
    elif chance(rng, 0.25):
        drums_alone(piece, piece.beats_per_bar * rng.choice([1, 2, 4]))
    if chance(rng, 0.7):
        add_melody(rng, piece)


def drums_alone(piece: Piece, until: float) -> None:
    piece.notes = [n for n in piece.notes if n.channel == DRUMS or n.start >= until - 0.06]
    later = [Span(max(s.start, until), s.end, s.chord) for s in piece.spans if s.end > until]
    piece.spans = [Span(0, until, None), *later]


def piano_songs(pop909: Path) -> list[dict[str, str]]:
    with (pop909 / "corpus.tsv").open() as manifest:
        return list(csv.DictReader(manifest, delimiter="\t"))


def piano(rng: random.Random, pop909: Path, song: dict[str, str], seconds: float) -> Piece:
    rows = [line.split() for line in (pop909 / song["beats"]).read_text().splitlines()]
    times = [float(row[0]) for row in rows]
    tempo = 60 / statistics.median(b - a for a, b in zip(times, times[1:]))
    piece = Piece(rng.uniform(60, 125), rubato=rng.choice([0, 0.02, 0.05]))
    piece.metre = "3/4" if statistics.multimode(row[1] for row in rows[:96]) == list("123") else "4/4"
    piece.tonic = pitch_class(song["key"].split(":")[0])
    piece.beats = [(time * tempo / 60, int(row[1])) for time, row in zip(times, rows)]
    piece.load_midi(pop909 / song["source"], tempo)
    for line in (pop909 / song["labels"]).read_text().splitlines():
        start, end, label = line.split()
        piece.spans.append(Span(float(start) * tempo / 60, float(end) * tempo / 60, playable(label, 0)))
    count = min(int(seconds * piece.tempo / 60), len(piece.beats) - 2)
    first = rng.randrange(len(piece.beats) - count)
    piece.crop(piece.beats[first][0], piece.beats[first + count][0])
    program = rng.choice(KEYBOARDS + [0, 0, 0, 48])
    piece.programs = {note.channel: program for note in piece.notes}
    return piece


def with_bars(rng: random.Random, piece: Piece, bars: list[Bar]) -> Piece:
    piece.lay_out(bars, rng.randrange(12))
    return piece
