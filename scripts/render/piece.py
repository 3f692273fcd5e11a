"""A piece of music with its exact labels. All times are in beats."""

import random
from dataclasses import dataclass, field
from pathlib import Path

import mido
from harmony import Bar, Chord

DRUMS = 9


@dataclass
class Note:
    start: float
    length: float
    pitch: int
    velocity: int
    channel: int


@dataclass
class Span:
    start: float
    end: float
    chord: Chord | None


@dataclass
class Piece:
    tempo: float
    metre: str = "4/4"
    tonic: int | None = None
    spans: list[Span] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    programs: dict[int, int] = field(default_factory=dict)
    # Each beat's time and place in its bar; empty when the piece has no pulse.
    beats: list[tuple[float, int]] = field(default_factory=list)
    looseness: float = 0.01
    rubato: float = 0.0

    @property
    def beats_per_bar(self) -> int:
        return {"4/4": 4, "3/4": 3, "6/8": 2, "12/8": 4}[self.metre]

    @property
    def compound(self) -> bool:
        return self.metre.endswith("/8")

    @property
    def length(self) -> float:
        return self.spans[-1].end

    def bars_in(self, seconds: float) -> int:
        return max(4, round(seconds * self.tempo / 60 / self.beats_per_bar))

    def lay_out(self, bars: list[Bar], tonic: int) -> None:
        self.tonic = tonic
        for beat in range(len(bars) * self.beats_per_bar):
            bar, place = divmod(beat, self.beats_per_bar)
            chord = bars[bar][place * len(bars[bar]) // self.beats_per_bar].moved(tonic)
            self.beats.append((beat, place + 1))
            if self.spans and self.spans[-1].chord == chord:
                self.spans[-1].end += 1
            else:
                self.spans.append(Span(beat, beat + 1, chord))

    def chord_at(self, beat: float) -> Chord | None:
        return next((span for span in self.spans if beat < span.end), self.spans[-1]).chord

    def add(self, start: float, length: float, pitch: int, velocity: float, channel: int) -> None:
        self.notes.append(Note(start, length, pitch, max(1, min(127, int(velocity))), channel))

    def load_midi(self, path: Path, tempo: float) -> None:
        """Adds the notes of a MIDI file, reading its seconds as beats of the given tempo."""
        now = 0.0
        sounding: dict[tuple[int, int], Note] = {}
        for message in mido.MidiFile(path):
            now += message.time * tempo / 60
            if message.type == "program_change":
                self.programs[message.channel] = message.program
            if message.type not in ("note_on", "note_off"):
                continue
            key = (message.channel, message.note)
            if key in sounding:
                note = sounding.pop(key)
                note.length = now - note.start
            if message.type == "note_on" and message.velocity:
                self.add(now, 0.25, message.note, message.velocity, message.channel)
                sounding[key] = self.notes[-1]

    def crop(self, start: float, end: float) -> None:
        self.notes = [
            Note(n.start - start, min(n.length, end - n.start), n.pitch, n.velocity, n.channel)
            for n in self.notes
            if start - 0.06 <= n.start < end - 0.06
        ]
        self.spans = [
            Span(max(s.start, start) - start, min(s.end, end) - start, s.chord)
            for s in self.spans
            if s.end > start and s.start < end
        ]
        self.beats = [(b - start, place) for b, place in self.beats if start <= b < end]

    def free_channel(self) -> int | None:
        used = {note.channel for note in self.notes} | {DRUMS}
        return next((channel for channel in range(16) if channel not in used), None)


def nearest(pitch_classes: list[int], target: float) -> int:
    return min((p for p in range(24, 100) if p % 12 in pitch_classes), key=lambda p: abs(p - target))


def chance(rng: random.Random, probability: float) -> bool:
    return rng.random() < probability
