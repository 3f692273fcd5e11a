"""Renders labelled recordings for training: render_corpus.py DATA OUT [--count N]."""

import argparse
import multiprocessing
import random
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import ensembles
import harmony
import numpy as np
import soloists
import studio
from piece import Piece, chance
from scipy.io import wavfile

FONTS = Path("/usr/share/sounds")
TRAINING_FONTS = [FONTS / "sf2/FluidR3_GM.sf2"] * 2 + [FONTS / "sf2/TimGM6mb.sf2"]
# The test split is played on instruments that training never hears.
TEST_FONT = FONTS / "sf3/MuseScore_General_Full.sf3"
KINDS = (
    "band guitar piano band hymn band guitar keyboard band rests band guitar piano band hymn "
    "band guitar drums band piano guitar hymn other"
).split()
COLUMNS = "id album split source labels beats tonic metre".split()


class Material:
    def __init__(self, data: Path) -> None:
        self.charts = harmony.training_charts(data / "billboard")
        self.pop909 = data / "midi/pop909"
        self.songs = ensembles.piano_songs(self.pop909)
        self.grooves = ensembles.find_grooves()

    def bars(self, rng: random.Random, count: int, jazz: bool) -> list[harmony.Bar]:
        return harmony.jazz_bars(rng, count) if jazz else harmony.pop_bars(rng, self.charts, count)


def compose(rng: random.Random, kind: str, split: str, material: Material, scratch: Path) -> Piece:
    seconds = rng.uniform(25, 45)
    if kind == "rests":
        return soloists.between_rests(rng, seconds)
    if kind == "piano":
        songs = {"train": material.songs[80:], "dev": material.songs[:40], "test": material.songs[40:80]}
        return ensembles.piano(rng, material.pop909, rng.choice(songs[split]), seconds)
    if kind == "hymn":
        piece = Piece(rng.uniform(56, 120), rng.choice(["4/4", "4/4", "3/4"]))
        bars = harmony.hymn_bars(rng, piece.bars_in(seconds), piece.beats_per_bar)
        soloists.hymn(rng, ensembles.with_bars(rng, piece, bars))
    elif kind in ("guitar", "keyboard"):
        metre = rng.choice(["4/4"] * 14 + ["3/4", "3/4", "6/8", "12/8"])
        tempo = rng.uniform(48, 100) if metre.endswith("/8") else rng.triangular(62, 195, 115)
        piece = Piece(tempo, metre, rubato=rng.choice([0, 0, 0.015, 0.03]))
        bars = material.bars(rng, piece.bars_in(seconds), chance(rng, 0.3))
        soloists.comp(rng, ensembles.with_bars(rng, piece, bars), kind == "guitar")
        if chance(rng, 0.25):
            ensembles.add_melody(rng, piece)
    else:
        groove = rng.choice(material.grooves)
        piece = Piece(ensembles.groove_tempo(rng, groove), groove.metre, rubato=rng.choice([0, 0, 0.015]))
        piece.looseness = rng.uniform(0, 0.012)
        bars = material.bars(rng, piece.bars_in(seconds), chance(rng, 0.7 if "jazz" in groove.library else 0.1))
        ensembles.accompany(ensembles.with_bars(rng, piece, bars), groove, rng.randrange(10**6), scratch)
        if chance(rng, 0.15) or not ensembles.states_its_chords(piece):
            soloists.comp(rng, piece, chance(rng, 0.75))
        ensembles.vary_band(rng, piece)
        if kind == "drums":
            ensembles.drums_alone(piece, piece.length)
            piece.tonic = None
    # Start anywhere in the bar, so that the first beat says nothing about the downbeat.
    piece.crop(rng.choice([0, rng.randrange(piece.beats_per_bar)]), piece.length)
    if len(piece.notes) < 20:
        raise ValueError("too few notes")
    return piece


def render(material: Material, out: Path, number: int) -> str:
    rng = random.Random(number)
    kind = KINDS[number % len(KINDS)]
    split = {0: "dev", 1: "test"}.get(number // len(KINDS) % 16, "train")
    name, piece = f"{kind}-{number:05}", Piece(60)
    with tempfile.TemporaryDirectory() as folder:
        try:
            if kind == "other":
                take = studio.no_music(rng, 25, Path(folder))
            else:
                piece = compose(rng, kind, split, material, Path(folder))
                font = TEST_FONT if split == "test" else rng.choice(TRAINING_FONTS)
                take = studio.perform(rng, piece, font, Path(folder))
        except (subprocess.SubprocessError, ValueError) as error:
            print(f"{name} left out: {error}")
            return ""
    # Stating another sample rate detunes the take by up to 45 cents.
    rate = round(studio.RATE * 2 ** (rng.choice([0, rng.uniform(-45, 45)]) / 1200))
    scale = studio.RATE / rate
    wavfile.write(out / f"{name}.wav", rate, (studio.colour(rng, take.samples) * 32767).astype(np.int16))
    (out / f"{name}.lab").write_text("".join(f"{a * scale:.4f}\t{b * scale:.4f}\t{c}\n" for a, b, c in take.chords))
    has_beats = bool(take.beats) or kind == "other"
    if has_beats:
        (out / f"{name}.beats").write_text("".join(f"{t * scale:.4f}\t{place}\n" for t, place in take.beats))
    tonic = "" if piece.tonic is None else harmony.NOTES[piece.tonic]
    beats = f"{name}.beats" if has_beats else ""
    return "\t".join([name, kind, split, f"{name}.wav", f"{name}.lab", beats, tonic, piece.metre]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds billboard/ and midi/")
    parser.add_argument("out", type=Path)
    parser.add_argument("--count", type=int, default=2576)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    with multiprocessing.Pool() as pool:
        rows = pool.map(partial(render, Material(arguments.data), arguments.out), range(arguments.count))
    (arguments.out / "corpus.tsv").write_text("\t".join(COLUMNS) + "\n" + "".join(rows))


if __name__ == "__main__":
    main()
