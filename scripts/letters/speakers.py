"""Synthetic voices to learn from, changed at random and put in random rooms.

None is a voice that the benchmark measures or tunes with.
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import miniaudio
import numpy as np

from accessible_klondike.speech.hearing.sources import RATE
from benchmarks.hearing.voices import Samples, Voice, synthesise

ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-us-nyc", "en-029")
VARIANTS = (
    "m5", "m6", "m8", "f5", "Alex", "Alicia", "Andrea", "Andy", "Annie", "Denis", "Gene", "Hugo",
    "Lee", "Michael", "adam", "anika", "aunty", "belinda", "benjamin", "boris", "david", "ed",
    "edward", "grandma", "grandpa", "iven", "john", "klatt", "klatt2", "klatt3", "linda", "max",
    "norbert", "paul", "quincy", "rob", "robert", "steph", "travis", "victor",
)  # fmt: skip


def takes(text: str, rng: np.random.Generator) -> Iterator[Samples]:
    """The text as a microphone might hear it. A slow voice's one reading is used three times."""
    engine = str(rng.choice(("espeak-ng", "flite", "piper"), p=(0.35, 0.47, 0.18)))
    name = {
        "espeak-ng": f"{rng.choice(ACCENTS)}+{rng.choice(VARIANTS)}",
        "flite": str(rng.choice(("slt", "kal16"))),
        "piper": "en_US-ljspeech-medium",
    }[engine]
    voice = Voice(engine, name, rng.uniform(0.7, 1.2), rng.uniform(0.65, 1.4))
    with tempfile.TemporaryDirectory() as folder:
        synthesise(text.capitalize() + rng.choice([*"....?!"]), voice, path := Path(folder, "wav"))
        sound = miniaudio.decode(path.read_bytes(), miniaudio.SampleFormat.FLOAT32, 1, RATE)
    low_voice = engine == "espeak-ng" or name == "kal16"
    for _ in range(3 if engine == "piper" else 1):
        scale = rng.uniform(0.88, 1.2) if low_voice else rng.uniform(0.76, 1.1)
        yield _recorded(_resized(np.asarray(sound.samples), scale), rng)


def _resized(samples: Samples, scale: float) -> Samples:
    """Played faster or slower, a voice seems to come from a smaller or a larger throat."""
    size = _fast_size(len(samples))
    new_size = round(size / scale / 512) * 512
    return np.fft.irfft(np.fft.rfft(samples, size), new_size)[: len(samples) * new_size // size]


def _recorded(samples: Samples, rng: np.random.Generator) -> Samples:
    """With as much quiet on each side as the voice detector leaves."""
    last = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 100)[-1]
    samples = np.pad(samples[:last], (RATE // 4, round(rng.uniform(0.05, 0.3) * RATE)))
    size = _fast_size(len(samples) + RATE)
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    spectrum = np.fft.rfft(samples, size) * _microphone(hertz, rng)
    in_room = rng.random() < 0.65
    if in_room:
        spectrum *= np.fft.rfft(_room(rng), size)
    heard = np.fft.irfft(spectrum)[: len(samples)]
    if in_room or rng.random() < 0.4:
        coloured = np.fft.rfft(rng.normal(size=size)) / (hertz + 100) ** rng.uniform(0, 1)
        noise = np.fft.irfft(coloured)[: len(samples)]
        heard += noise * heard.std() / noise.std() * 10 ** (-rng.uniform(10, 35) / 20)
    return heard / np.abs(heard).max() * 10_000


def _microphone(hertz: Samples, rng: np.random.Generator) -> Samples:
    """An uneven response. One in eight is as narrow as a telephone's or a wireless headset's."""
    decibels = np.interp(np.sqrt(hertz), np.linspace(0, 90, 8), rng.normal(0, rng.uniform(0, 6), 8))
    highest = rng.uniform(3400, 4000) if rng.random() < 1 / 8 else RATE
    return 10 ** (decibels / 20) / (1 + (hertz / highest) ** 30)


def _room(rng: np.random.Generator) -> Samples:
    """An echo that dies away in 0.2 to 0.8 seconds, from 2 dB above the voice to 12 below."""
    seconds = rng.uniform(0.2, 0.8)
    time = np.arange(int(seconds * RATE)) / RATE
    response = rng.normal(size=len(time)) * 1000 ** (-time / seconds)
    response[time < rng.uniform(0.001, 0.02)] = 0
    response *= 10 ** (-rng.uniform(-2, 12) / 20) / np.linalg.norm(response)
    response[0] = 1
    return response


def _fast_size(length: int) -> int:
    return -(-length // 8192) * 8192
