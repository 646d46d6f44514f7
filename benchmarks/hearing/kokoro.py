"""Speech from Kokoro, whose many voices are near to human ones. It is too slow for large sets."""

import json
import wave
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

REPOSITORY = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000


def synthesise(text: str, voice: Path, speed: float, path: Path) -> None:
    """A voice's name starts with "a" if it is American, or "b" if British."""
    model, vocabulary, phonemizer = _load()
    accent = "en-us" if voice.name.startswith("a") else "en-gb-x-rp"
    phonemes = [each for sentence in phonemizer.phonemize(accent, text) for each in sentence]
    tokens = [vocabulary[each] for each in phonemes if each in vocabulary]
    style = np.fromfile(voice, np.float32).reshape(-1, 1, 256)[len(tokens)]
    inputs = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.float32([speed])}
    samples = model.run(None, inputs)[0].ravel()
    with wave.open(str(path), "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes((samples / np.abs(samples).max() * 20_000).astype(np.int16).tobytes())


@cache
def _load() -> tuple[Any, dict[str, int], Any]:
    from piper.phonemize_espeak import EspeakPhonemizer

    tokenizer = json.loads(Path(hf_hub_download(REPOSITORY, "tokenizer.json")).read_bytes())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(REPOSITORY, "onnx/model.onnx"), options)
    return model, tokenizer["model"]["vocab"], EspeakPhonemizer()
