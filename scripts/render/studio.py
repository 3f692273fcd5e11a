"""Performs a piece with FluidSynth and colours it as a room and a microphone would."""

import random
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

import mido
import numpy as np
from numpy.typing import NDArray
from piece import DRUMS, Piece, chance
from scipy import signal

RATE = 22050
Samples = NDArray[np.float32]
Clock = Callable[[float], float]
WORDS = (
    "the next song is one we wrote last winter thank you all for coming tonight could you turn "
    "up my microphone please good evening ladies and gentlemen here is the weather and the news "
    "seven eight nine yesterday afternoon somebody remembered a remarkable story about it"
).split()


@dataclass
class Take:
    samples: Samples
    chords: list[tuple[float, float, str]]
    beats: list[tuple[float, int]]


def tempo_map(rng: random.Random, piece: Piece, lead_in: float) -> Clock:
    beats = np.arange(-1, int(piece.length) + 8)
    drift = np.cumsum([rng.gauss(0, piece.rubato / 6) for _ in beats])
    sway = piece.rubato * np.sin(beats * rng.uniform(0.2, 0.9))
    times = np.cumsum(60 / piece.tempo * np.exp(np.clip(drift, -0.2, 0.2) + sway))
    return lambda beat: float(np.interp(beat, beats, times) - times[1] + lead_in)


def write_midi(rng: random.Random, piece: Piece, clock: Clock, path: Path) -> None:
    events = [(0.0, mido.Message("program_change", channel=c, program=p)) for c, p in piece.programs.items()]
    for channel in sorted({note.channel for note in piece.notes}):
        level = rng.randrange(100, 128) if channel == DRUMS else rng.randrange(80, 115)
        events.append((0.0, mido.Message("control_change", channel=channel, control=7, value=level)))
    slips: dict[tuple[int, int], float] = {}
    for note in piece.notes:
        slip = slips.setdefault((note.channel, round(note.start * 4)), rng.gauss(0, piece.looseness))
        start = max(0.001, clock(note.start) + slip)
        end = max(start + 0.01, clock(note.start + note.length) - 2 * piece.looseness)
        key = {"channel": note.channel, "note": note.pitch}
        events += [
            (start, mido.Message("note_on", velocity=note.velocity, **key)),
            (end, mido.Message("note_off", **key)),
        ]
    track, tick = mido.MidiTrack(), 0
    for time, message in sorted(events, key=lambda event: event[0]):
        message.time = round(time * 1000) - tick
        tick += message.time
        track.append(message)
    mido.MidiFile(ticks_per_beat=500, tracks=[track]).save(path)


def synthesise(midi: Path, font: Path, rate: int, seconds: float, room: bool) -> Samples:
    """Returns stereo samples of exactly the given length."""
    raw = midi.with_suffix(".raw")
    options = ["-niq", "-C0", f"-R{int(room)}", "-r", str(rate), "-T", "raw", "-O", "float"]
    options += ["-o", "synth.dynamic-sample-loading=1", "-o", "synth.polyphony=96"]
    subprocess.run(["fluidsynth", *options, "-F", raw, font, midi], check=True, capture_output=True, timeout=120)
    stereo = np.fromfile(raw, np.float32).reshape(-1, 2)[: int(seconds * rate)]
    return np.pad(stereo, ((0, int(seconds * rate) - len(stereo)), (0, 0)))


def perform(rng: random.Random, piece: Piece, font: Path, scratch: Path) -> Take:
    clock = tempo_map(rng, piece, rng.choice([0.0, 0.0, 0.1, rng.uniform(0.2, 2.5)]))
    write_midi(rng, piece, clock, scratch / "take.mid")
    end = clock(piece.length)
    seconds = end + rng.choice([0, 0, 2.5])
    samples = synthesise(scratch / "take.mid", font, RATE, seconds, room=False).mean(axis=1)
    chords = [(clock(s.start), clock(s.end), s.chord.label() if s.chord else "N") for s in piece.spans]
    chords = [(0.0, chords[0][0], "N"), *chords, (end, seconds, "N")]
    return Take(samples, [c for c in chords if c[1] > c[0] + 1e-6], [(clock(b), p) for b, p in piece.beats])


def noise(rng: random.Random, count: int) -> Samples:
    white = np.random.default_rng(rng.randrange(2**32)).standard_normal(count)
    coloured = signal.lfilter([1], [1, -rng.choice([0, 0.7, 0.95, 0.995])], white)
    return np.asarray(coloured / coloured.std(), np.float32)


def no_music(rng: random.Random, seconds: float, scratch: Path) -> Take:
    samples = noise(rng, int(seconds * RATE))
    if chance(rng, 0.7):
        text = " ".join(
            rng.choice(WORDS) + rng.choice(["", "", "", "", ",", ".", "?"]) for _ in range(int(2 * seconds))
        )
        voice = rng.choice(["en", "de", "fr", "es", "it"]) + rng.choice(["+m1", "+m3", "+m7", "+f1", "+f2", "+f4"])
        style = ["-v", voice, "-p", str(rng.randrange(20, 80)), "-s", str(rng.randrange(120, 210))]
        spoken = subprocess.run(["espeak-ng", *style, "--stdout", text], check=True, capture_output=True, cwd=scratch)
        samples = np.frombuffer(spoken.stdout[44:], np.int16).astype(np.float32)
    return Take(samples, [(0.0, len(samples) / RATE, "N")], [])


def colour(rng: random.Random, samples: Samples) -> Samples:
    sound = samples / (samples.std() + 1e-9)
    if chance(rng, 0.7):
        decay = rng.uniform(0.03, 0.22)
        tail = noise(rng, int(4 * decay * RATE)) * np.exp(-np.arange(int(4 * decay * RATE)) / (decay * RATE))
        sound = sound + rng.uniform(0.1, 0.6) * signal.oaconvolve(sound, tail / np.linalg.norm(tail))[: len(sound)]
    if chance(rng, 0.8):
        corners = [0, 60, 120, 250, 500, 1000, 2000, 4000, RATE / 2]
        gains = [10 ** (rng.gauss(0, 4) / 20) for _ in corners]
        sound = signal.oaconvolve(sound, signal.firwin2(511, corners, gains, fs=RATE), mode="same")
    if chance(rng, 0.35):
        sound = np.tanh(sound / sound.std() * rng.uniform(0.15, 0.7))
    if chance(rng, 0.7):
        sound = sound + sound.std() * 10 ** (-rng.uniform(25, 65) / 20) * noise(rng, len(sound))
    return np.asarray(sound / (np.abs(sound).max() + 1e-9) * rng.uniform(0.2, 0.95), np.float32)
