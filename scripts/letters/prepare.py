"""Speak the training sentences, and keep the clips in a folder."""

import argparse
import random
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from .sentences import pairs, sentences
from .speakers import reading

CLIPS_A_FILE = 100
FILES = {
    sentences: {"espeak-ng": 80, "pico": 90, "flite": 90, "rhvoice": 35, "piper": 30, "kokoro": 12},
    pairs: {"espeak-ng": 50, "pico": 40, "flite": 40, "rhvoice": 20, "piper": 20, "kokoro": 8},
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.letters.prepare", description=__doc__)
    parser.add_argument("folder", type=Path, help="several runs at once may share it")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for writer, counts in FILES.items():
        for engine, count in counts.items():
            for number in range(count):
                path = folder / f"{engine}.{writer.__name__}.{number}.npz"
                if not path.exists():
                    path.touch()  # so that another run takes the next
                    _write_clips(path, engine, writer)
                    print(path, flush=True)


def _write_clips(path: Path, engine: str, writer: Callable[[random.Random], Iterator[str]]) -> None:
    rng = random.Random(path.name)
    texts = list(islice(writer(rng), CLIPS_A_FILE))
    sounds, high = zip(*(reading(text, engine, rng) for text in texts), strict=True)
    samples = np.concatenate(sounds).astype(np.int16)
    np.savez(path, texts=texts, high=high, lengths=[*map(len, sounds)], samples=samples)


if __name__ == "__main__":
    main()
