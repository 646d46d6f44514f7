"""Train the letter network on what `prepare` kept, and write its weights into the package."""

import argparse
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from accessible_klondike.speech.hearing.letters import ALPHABET, REACHES, WEIGHTS

SOUND_WIDTH, WIDTH = 416, 224
CLIPS_A_STEP = 24
DECAY = 0.1
DROPOUT = 0.15  # so that it leans on no one quirk of the few voices


class Stage(NamedTuple):
    epochs: int
    learning_rate: float


FIRST, SECOND = Stage(8, 2.5e-3), Stage(6, 1e-3)


class Batch(NamedTuple):
    frames: Tensor
    letters: Tensor
    frame_counts: list[int]
    letter_counts: list[int]


class Network(nn.Module):
    """The twin of LetterNetwork, which the game runs without PyTorch."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(SOUND_WIDTH, WIDTH)
        self.look = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in REACHES)
        self.mix = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in REACHES)
        self.last = nn.Linear(WIDTH, len(ALPHABET))

    def forward(self, frames: Tensor) -> Tensor:
        state = self.first(functional.dropout(frames, DROPOUT))
        for reach, look, mix in zip(REACHES, self.look, self.mix, strict=True):
            padded = functional.pad(functional.rms_norm(state, [WIDTH]), (0, 0, reach, reach))
            around = (padded[:, : -2 * reach], padded[:, reach:-reach], padded[:, 2 * reach :])
            state = state + mix(functional.relu(look(torch.cat(around, -1))))
        return self.last(functional.rms_norm(state, [WIDTH])).log_softmax(-1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.letters.train", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    general, close_calls = (_read_clips(folder, kind) for kind in ("general", "close-calls"))
    sample = torch.cat([frames for _, frames in general[:1000]]).float()
    mean, spread = sample.mean(0), sample.std(0)
    network = Network()
    _train(network, _batches(general), mean, spread, FIRST)
    _train(network, _batches(general + close_calls), mean, spread, SECOND)
    weights = network.state_dict()
    # The first layer takes over the scaling of its input.
    weights["first.weight"] = weights["first.weight"] / spread
    weights["first.bias"] = weights["first.bias"] - weights["first.weight"] @ mean
    np.savez_compressed(WEIGHTS, **{name: each.half().numpy() for name, each in weights.items()})


def _read_clips(folder: Path, kind: str) -> list[tuple[str, Tensor]]:
    clips: list[tuple[str, Tensor]] = []
    for path in sorted(folder.glob(f"{kind}-*.npz")):
        with np.load(path) as batch:
            sounds = torch.from_numpy(batch["frames"]).split(batch["lengths"].tolist())
            clips += zip(batch["texts"].tolist(), sounds, strict=True)
    return clips


def _batches(clips: list[tuple[str, Tensor]]) -> list[Batch]:
    """Clips of like length go together, so that little is padding."""
    clips = sorted(clips, key=lambda clip: len(clip[1]))
    batches = []
    for start in range(0, len(clips), CLIPS_A_STEP):
        texts, sounds = zip(*clips[start : start + CLIPS_A_STEP], strict=True)
        letters = torch.tensor([ALPHABET.index(letter) for letter in "".join(texts)])
        frames = nn.utils.rnn.pad_sequence(list(sounds), batch_first=True)
        batches.append(Batch(frames, letters, [*map(len, sounds)], [*map(len, texts)]))
    return batches


def _train(
    network: Network, batches: list[Batch], mean: Tensor, spread: Tensor, stage: Stage
) -> None:
    rng = random.Random(0)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, stage.learning_rate, total_steps=stage.epochs * len(batches), pct_start=0.05
    )
    for epoch in range(stage.epochs):
        total = 0.0
        for frames, letters, *counts in rng.sample(batches, len(batches)):
            scores = network((frames.float() - mean) / spread).transpose(0, 1)
            loss = functional.ctc_loss(
                scores, letters, *counts, reduction="sum", zero_infinity=True
            )
            loss = loss / len(letters)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(batches):.3f} a letter", flush=True)


if __name__ == "__main__":
    main()
