"""The trained encoder and the tables that came with it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from ..intents.base import CommandEffect
from .encoding import TAGS, Act, encode
from .spelling import Speller

Floats = NDArray[np.float32]
WEIGHTS, TABLES = "reader.onnx", "reader.json"


class Scores(NamedTuple):
    """Logits, with one row for each word."""

    tags: Floats
    starts: Floats  # whether another command begins at the word
    acts: Floats
    labels: Floats


class Network:
    def __init__(self, folder: Path) -> None:
        tables = json.loads((folder / TABLES).read_text("utf-8"))
        self.labels: list[str] = list(tables["required"])
        self.required: dict[str, list[str]] = tables["required"]  # the fields that need words
        # Those with which the training lines ask for each effect.
        self.usual_words = {
            CommandEffect[name]: frozenset(words.split()) for name, words in tables["usual"].items()
        }
        self.temperature: float = tables["temperature"]
        pieces = tables["pieces"].split()
        self._vocabulary = {piece: number for number, piece in enumerate(pieces)}
        self.speller = Speller(tables["common"].split(), {*pieces, *tables["english"].split()})
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3  # errors only
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.disable_quant_qdq", "1")  # unpacks weights once
        providers = ["CPUExecutionProvider"]
        self._session = onnxruntime.InferenceSession(folder / WEIGHTS, options, providers)

    def score(self, words: Sequence[str], marks: list[float]) -> Scores:
        pieces, starts = encode(words, self._vocabulary)
        inputs = {"pieces": np.array([pieces], np.int64), "marks": np.array([marks], np.float32)}
        logits = self._session.run(None, inputs)[0][0] / self.temperature
        by_word = np.add.reduceat(logits[:-1], starts[:-1]) / np.diff(starts)[:, None]
        return Scores(
            *np.split(by_word.astype(np.float32), np.cumsum([len(TAGS), 2, len(Act)]), axis=1)
        )


def softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return chances
