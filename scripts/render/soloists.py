"""Pieces for one guitar or keyboard, four-part hymns, and chords between rests."""

import itertools
import random

from ensembles import KEYBOARDS, SUSTAINED
from harmony import Chord, any_chord
from piece import Piece, Span, chance, nearest

OPEN_STRINGS = [40, 45, 50, 55, 59, 64]
QUARTETS = [[40, 71, 66, 70], [40, 40, 41, 42], [73, 68, 71, 70], [56, 56, 60, 57], [64, 65, 66, 67]]

# One letter a step: D and U strum, x is a muted strum, B and b are bass notes, T the upper
# strings, P bass with upper strings, digits pick one string, - holds and . rests.
PATTERNS = {
    "4/4": (
        "D-DU-UDU D-D-DUDU D-DUDUDU DUDUDUDU DDDDDDDD D-D-D-D- D.D.D.D. D--D--D- D--U-UD- D-xU-UxU "
        "B-D-b-D- B-DUb-DU B-T.b-T. D--U.... D--D---- D-----DU D------- D---D--- D---D-DU .U.U.U.U "
        "..D...D. P-TbB-T- P-TbbT-T P--TbT-- P-T-bT-B P-T-bT-TBT-Tb-T- P--Tb-T-B-T-bT-- B123b123 "
        "B1213121 B1232123 P-1b2-b3 B2b1B3b2 D--U--D---D-D-DU D---D--UDUD-D-DU D-DUx-DU-UDUx-DU "
        "D--UxU-UxUD-xUxU DxxUxxDxxUxxDxUx D--D--D-D--D--D- BBDBBDBD D-xD-xD- P..T..T. P-.T-.b."
    ).split(),
    "3/4": "D-D-D- B-D-D- B-DUDU D-DUD- B-T.T. B12321 D----- P-T-T- D---DU D-DU-U B-1-2-".split(),
    "6/8": "B12321 D-UD-U DDDDDD B-Db-D D--D-D B12b21 D--DUD D-DUDUD-DUDU".split(),
    "12/8": "B12321b12321 D-UD-UD-UD-U DDDDDDDDDDDD B-BD-Db-bD-D B12T21b12T21".split(),
}


def guitar_voicing(rng: random.Random, chord: Chord) -> list[int]:
    shapes = []
    for position, first in itertools.product(range(10), range(3)):
        frets = range(position, position + 4)
        bass = [OPEN_STRINGS[first] + f for f in frets if (OPEN_STRINGS[first] + f) % 12 == chord.lowest]
        shape = bass[:1]
        for string in OPEN_STRINGS[first + 1 :] if bass else []:
            reach = [string + f for f in frets if (string + f) % 12 in chord.pitch_classes]
            fresh = [p for p in reach if all((p - q) % 12 for q in shape)]
            shape += (fresh or reach)[:1]
        missing = set(chord.pitch_classes) - {p % 12 for p in shape}
        cost = sum(1 if pc == (chord.root + 7) % 12 else 6 for pc in missing) + 0.1 * position
        if len(shape) >= 3:
            shapes.append((cost + 1.5 * rng.random(), shape))
    return min(shapes)[1]


def keyboard_voicing(rng: random.Random, chord: Chord) -> list[int]:
    centre, bass = rng.uniform(57, 68), nearest([chord.lowest], rng.uniform(38, 50))
    return [bass, *sorted(nearest([pc], centre) for pc in chord.pitch_classes)]


def varied(rng: random.Random, pattern: str, amount: float) -> str:
    choices = pattern + "--"
    return "".join(rng.choice(choices) if chance(rng, amount) else step for step in pattern)


def struck(step: str, shape: list[int], chord: Chord) -> list[int]:
    if step.isdigit():
        return [shape[max(1 - len(shape), int(step) - 4)]]
    other_bass = nearest([(chord.root + chord.intervals[min(2, len(chord.intervals) - 1)]) % 12], shape[0] + 1)
    upper = shape[1:][-4:]
    strokes = {"U": upper[::-1], "B": shape[:1], "b": [other_bass], "T": upper, "P": shape[:1] + upper}
    return strokes.get(step, shape)


def embellished(rng: random.Random, chord: Chord, shape: list[int]) -> list[int]:
    """A player reading a lead sheet puts the fifth in the bass, or swaps it for a ninth or a sixth."""
    fifth = (chord.root + 7) % 12
    if chord.bass or fifth not in chord.pitch_classes:
        return shape
    if chance(rng, 0.4):
        return [nearest([fifth], min(shape[0], 48)), *shape[1:]] + [nearest([chord.root], 58)]
    colour = (chord.root + rng.choice([2, 9] if chord.quality in ("7", "maj7") else [2])) % 12
    swaps = len(chord.intervals) > 3
    return [nearest([colour], max(p, 58)) if swaps and p % 12 == fifth else p for p in shape]


def comp(rng: random.Random, piece: Piece, guitar: bool) -> None:
    channel = piece.free_channel() or 0
    guitars = [25, 27, 28, 29, 29, 30, 30] if piece.notes else [24, 24, 25, 25, 25, 25, 26, 27, 29]
    piece.programs[channel] = rng.choice(guitars if guitar else KEYBOARDS)
    piece.looseness = rng.uniform(0.005, 0.02)
    voice = guitar_voicing if guitar else keyboard_voicing
    shapes = {span.chord: voice(rng, span.chord) for span in piece.spans if span.chord}
    if chance(rng, 0.35):
        shapes = {c: embellished(rng, c, s) if chance(rng, 0.6) else s for c, s in shapes.items()}
    patterns = [varied(rng, rng.choice(PATTERNS[piece.metre]), rng.choice([0, 0, 0.2])) for _ in "ab"]
    swing = rng.uniform(0.08, 0.18) if not piece.compound and chance(rng, 0.25) else 0
    freedom, push = rng.choice([0, 0.05, 0.15, 0.25]), rng.choice([0, 0, 0.3, 0.8])
    spread = rng.uniform(0.002, 0.014 if guitar else 0.004) * piece.tempo / 60
    strokes: list[tuple[float, str]] = []
    for bar in range(int(piece.length) // piece.beats_per_bar):
        pattern = varied(rng, patterns[bar // 8 % 2], freedom)
        for index, step in enumerate(pattern):
            beat = (bar + index / len(pattern)) * piece.beats_per_bar
            offbeat = index % 2 * swing * 2 * piece.beats_per_bar / len(pattern)
            if step != "-":
                strokes.append((beat + offbeat, step))
    # Every chord is struck near its start, or it would be labelled before it sounds.
    for span in piece.spans:
        if not any(abs(beat - span.start) <= 0.5 and step not in ".x" for beat, step in strokes):
            strokes.append((span.start, "P"))
    strokes.sort()
    for (beat, step), (following, _) in zip(strokes, [*strokes[1:], (piece.length, ".")]):
        early = 0.51 if chance(rng, push) or following - beat > 0.9 else 0.01
        chord = piece.chord_at(beat + early)
        if step == "." or chord is None:
            continue
        length = following - beat
        if step in "Bb123":
            change = next(s.end for s in piece.spans if s.end > min(beat + early, piece.length - 0.01))
            length = min(change - beat, 2)
        level = 72 + 10 * (beat % 1 < 0.01) - 10 * (step == "U") + rng.gauss(0, 9)
        for order, pitch in enumerate(struck(step, shapes[chord], chord)):
            late = (order - 1) * spread
            ringing = 0.03 if step == "x" else max(0.05, length - late - 0.03)
            piece.add(beat + late, ringing, pitch, level + rng.gauss(0, 6), channel)


def four_parts(chord: Chord, before: list[int]) -> list[int]:
    ranges = [range(60, 80), range(55, 73), range(48, 67)]
    bass = nearest([chord.lowest], 0.5 * before[3] + 24)
    options = ([p for p in pitches if p % 12 in chord.pitch_classes] for pitches in ranges)
    voicings = ([s, a, t, bass] for s, a, t in itertools.product(*options) if s > a > t >= bass)

    def cost(voicing: list[int]) -> int:
        missing = set(chord.pitch_classes) - {pitch % 12 for pitch in voicing}
        return 20 * len(missing) + sum(abs(a - b) for a, b in zip(voicing, before))

    return min(voicings, key=cost)


def hymn(rng: random.Random, piece: Piece) -> None:
    one = [rng.choice(KEYBOARDS + SUSTAINED)] * 4
    piece.programs = dict(enumerate(rng.choice(QUARTETS) if chance(rng, 0.55) else one))
    piece.rubato, piece.looseness = rng.choice([0, 0.03, 0.06]), rng.uniform(0.005, 0.025)
    voicings = [[rng.randrange(66, 76), 64, 57, 48]]
    for span in piece.spans:
        assert span.chord
        voicings.append(four_parts(span.chord, voicings[-1]))
    passing, balance = rng.choice([0, 0.4, 0.8]), [rng.uniform(65, 95) for _ in range(4)]
    for span, now, then in zip(piece.spans, voicings[1:], [*voicings[2:], voicings[-1]]):
        length = span.end - span.start
        for part, (pitch, target) in enumerate(zip(now, then)):
            passes = abs(target - pitch) in (3, 4) and chance(rng, passing)
            piece.add(span.start, length - 0.5 * passes - 0.03, pitch, balance[part], part)
            if passes:
                piece.add(span.end - 0.5, 0.47, pitch + (2 if target > pitch else -2), balance[part], part)


def between_rests(rng: random.Random, seconds: float) -> Piece:
    piece = Piece(60, looseness=0.004)
    piece.programs[0] = program = rng.choice(KEYBOARDS + SUSTAINED + [0, 0, 24, 25, 26, 56, 71])
    voice = guitar_voicing if 24 <= program < 32 else keyboard_voicing
    held, rest, now = rng.uniform(0.4, 2), rng.choice([0, 0.3, 0.5, 1, 1.5]), 0.0
    octave, with_bass = rng.choice([0, 0, 0, 12]), chance(rng, 0.6)
    while now < seconds:
        chord, length = any_chord(rng), held * rng.uniform(0.7, 1.4)
        close = [nearest([chord.lowest], rng.uniform(52, 62))]
        close += [close[0] + (pc - close[0]) % 12 for pc in chord.pitch_classes if pc != chord.lowest]
        for pitch in voice(rng, chord) if with_bass else close:
            piece.add(now, length - 0.03, pitch + octave, rng.uniform(65, 100), 0)
        piece.spans.append(Span(now, now + length, chord))
        now += length
        if rest:
            piece.spans.append(Span(now, now + rest * rng.uniform(0.7, 1.4), None))
            now = piece.spans[-1].end
    return piece
