"""Speak the training sentences, and keep what Moonshine's encoder makes of each."""

import argparse
import random
from pathlib import Path

import numpy as np

from accessible_klondike.speech.hearing.clips import trimmed, views_of
from accessible_klondike.speech.hearing.model_files import fetch_model
from accessible_klondike.speech.hearing.moonshine import Moonshine

from .sentences import sentences
from .speakers import takes

BATCHES = {"general": range(40), "close-calls": range(40, 50)}  # and their seeds
CLIPS_A_BATCH = 1000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.letters.prepare", description=__doc__)
    parser.add_argument("folder", type=Path, help="several runs at once may share it")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    model = Moonshine(fetch_model(print))
    for kind, seeds in BATCHES.items():
        for seed in seeds:
            path = folder / f"{kind}-{seed}.npz"
            if not path.exists():
                path.touch()  # so that another run takes the next
                _write_batch(path, seed, kind == "close-calls", model)
                print(path, flush=True)


def _write_batch(path: Path, seed: int, close_calls: bool, model: Moonshine) -> None:
    rng = np.random.default_rng(seed)
    texts, sounds = [], []
    for text in sentences(random.Random(seed), close_calls):
        for samples in takes(text, rng):
            texts.append(text)
            sounds.append(model.encode(views_of(trimmed(samples.astype(np.float32)))[0])[0])
        if len(texts) >= CLIPS_A_BATCH:
            break
    frames = np.concatenate(sounds).astype(np.float16)
    np.savez(path, texts=texts, lengths=[len(sound) for sound in sounds], frames=frames)


if __name__ == "__main__":
    main()
