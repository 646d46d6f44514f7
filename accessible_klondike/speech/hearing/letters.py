"""A small network that spells what Moonshine's encoder hears, one frame at a time.

Moonshine's decoder writes what people usually say, and in an echo it invents. This goes by the
sound alone, and learnt the game's words in all sorts of rooms. scripts/letters trains it.
"""

from pathlib import Path

import numpy as np

from .moonshine import Floats

WEIGHTS = Path(__file__).with_name("letters.npz")
ALPHABET = "_ 'abcdefghijklmnopqrstuvwxyz"
BLANK = 0  # no new letter in this frame
REACHES = (1, 2, 4, 1)  # how many frames to each side each layer looks


class LetterNetwork:
    def __init__(self) -> None:
        with np.load(WEIGHTS) as stored:
            self._weights = {name: values.astype(np.float32) for name, values in stored.items()}

    def spell(self, sound: Floats) -> Floats:
        """For each frame, each letter's log-probability."""
        state = self._linear("first", sound[0])
        for layer, reach in enumerate(REACHES):
            padded = np.pad(_normalised(state), ((reach, reach), (0, 0)))
            around = np.hstack([padded[: -2 * reach], padded[reach:-reach], padded[2 * reach :]])
            found = np.maximum(self._linear(f"look.{layer}", around), 0)
            state = state + self._linear(f"mix.{layer}", found)
        scores = self._linear("last", _normalised(state))
        frames: Floats = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        return frames

    def _linear(self, name: str, values: Floats) -> Floats:
        mixed: Floats = values @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return mixed


def _normalised(values: Floats) -> Floats:
    scaled: Floats = values / np.sqrt(np.mean(values**2, axis=1, keepdims=True))
    return scaled
