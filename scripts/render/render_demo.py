"""Renders the demo song, with its true chords and beats: render_demo.py OUT."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import studio
from harmony import Bar, playable
from piece import DRUMS, Piece, nearest

RATE = 44100
PIANO, BASS, GUITAR, FLUTE = range(4)
VERSE = "G:maj | D:maj/3 | E:min7 | C:maj7 | G:maj | D:maj/3 | C:maj | D:sus4 D:maj"
CHORUS = "C:maj | G:maj/3 | A:min7 | D:7 | C:maj | G:maj/3 | A:min7 D:7 | G:maj"
# Pitch and length in beats; 0 is a rest.
TUNE = (
    "0:1 71:1 74:1.5 71:.5 69:3 66:1 67:1 71:1 74:1 76:1 71:4 "
    "0:1 71:1 74:1.5 79:.5 78:2 74:2 76:1.5 74:.5 72:1 76:1 74:4 "
    "79:1.5 76:.5 79:2 74:1.5 71:.5 74:2 72:1 76:1 79:1 76:1 78:2 74:1 72:1 "
    "79:1.5 76:.5 79:1 81:1 83:2 79:2 76:1 72:1 74:1 78:1 79:4"
)


def bars_of(chart: str) -> list[Bar]:
    return [[c for name in bar.split() if (c := playable(name, 0))] for bar in chart.split("|")]


def arrange(rng: random.Random) -> Piece:
    piece = Piece(104, looseness=0.004, programs={PIANO: 0, BASS: 33, GUITAR: 25, FLUTE: 73})
    piece.lay_out(bars_of(f"{VERSE} | {CHORUS}"), 0)
    last_bar = piece.length - 4
    for half in range(int(2 * last_bar) + 1):
        beat, place, chorus = half / 2, half % 8, half >= 64
        chord = piece.chord_at(beat)
        assert chord
        voicing = sorted(nearest([pitch], 62) for pitch in chord.pitch_classes)
        ending = beat == last_bar
        if place in (0, 3, 4):
            length = 4 if ending else {0: 1.4, 3: 0.45, 4: 1.9}[place]
            piece.add(beat, length, nearest([chord.lowest], 40), 92, BASS)
        for order, pitch in enumerate(voicing):
            if place in (0, 4):
                piece.add(beat, 4 if ending else 1.95, pitch, rng.gauss(74, 4), PIANO)
            if place in (0, 2, 3, 5, 6, 7):
                piece.add(beat + 0.015 * order, 0.5, pitch, rng.gauss(70 if chorus else 56, 5), GUITAR)
        piece.add(beat, 0.2, 51 if chorus else 42, 68 - 16 * (half % 2), DRUMS)
        if place in (0, 2, 3, 4, 6):
            piece.add(beat, 0.2, 38 if place in (2, 6) else 36, 92, DRUMS)
        if half == 64 or ending:
            piece.add(beat, 2, 49, 84, DRUMS)
    beat = 0.0
    for word in TUNE.split():
        note, duration = word.split(":")
        if note != "0":
            piece.add(beat, 0.95 * float(duration), int(note), 80, FLUTE)
        beat += float(duration)
    return piece


def main(out: Path) -> None:
    rng = random.Random(1)
    piece = arrange(rng)
    clock = studio.tempo_map(rng, piece, 0.6)
    end, seconds = clock(piece.length), clock(piece.length) + 1.5
    with tempfile.TemporaryDirectory() as folder:
        midi = Path(folder) / "demo.mid"
        studio.write_midi(rng, piece, clock, midi)
        sound = studio.synthesise(midi, Path("/usr/share/sounds/sf2/FluidR3_GM.sf2"), RATE, seconds, room=True)
    encode = [
        "ffmpeg",
        "-v",
        "error",
        "-y",
        "-f",
        "f32le",
        "-ar",
        str(RATE),
        "-ac",
        "2",
        "-i",
        "-",
        "-q:a",
        "3",
        "-bitexact",
    ]
    subprocess.run([*encode, out / "demo.ogg"], input=(0.9 * sound / np.abs(sound).max()).tobytes(), check=True)
    chords = [(clock(s.start), clock(s.end), s.chord.label()) for s in piece.spans if s.chord]
    rows = [(0.0, clock(0), "N"), *chords, (end, seconds, "N")]
    (out / "demo.lab").write_text("".join(f"{a:.6f}\t{b:.6f}\t{label}\n" for a, b, label in rows))
    (out / "demo.beats").write_text("".join(f"{clock(b):.6f}\t{place}\n" for b, place in piece.beats))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
