"""Fine-tuning the encoder."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from accessible_klondike.commands.reader.encoding import TAGS, encode
from accessible_klondike.commands.reader.spelling import Speller

from .encoder import SIZES, Encoder
from .examples import Example, teaches_tags
from .lines import MOST_CLAUSES

_PIECES_IN_A_BATCH = 1100
_ENCODER_RATE, _HEAD_RATE, _WARM_UP = 3e-4, 2e-3, 0.04
_SLOWER_BELOW = 0.85  # for each layer down
_SMOOTHING = 0.02
_LONGEST_STEP = 5.0
_NO_TARGET = -100
_STEPS_TO_START = 600
_TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}


class Encoded(NamedTuple):
    pieces: list[int]
    marks: list[float]
    tags: list[int]  # for each piece, as are the next two
    starts: list[int]
    shares: list[list[float]]  # of each clause: every word counts the same
    labels: list[int]  # for each clause
    acts: list[int]


def encoded(
    example: Example, speller: Speller, vocabulary: Mapping[str, int], labels: Mapping[str, int]
) -> Encoded:
    words = [speller.mended(word) for clause in example.clauses for word, _ in clause.marked]
    pieces, edges = encode(words, vocabulary)
    tags, starts = [_NO_TARGET] * len(pieces), [_NO_TARGET] * len(pieces)
    shares = [[0.0] * len(pieces) for _ in range(MOST_CLAUSES)]
    spans = pairwise(edges)
    for number, clause in enumerate(example.clauses):
        for at, ((_, tag), (first, end)) in enumerate(zip(clause.marked, spans, strict=False)):
            for piece in range(first, end):
                starts[piece] = int(number > 0 and at == 0)
                if teaches_tags(clause.label):
                    tags[piece] = _TAG_NUMBERS[tag]
                shares[number][piece] = 1 / (end - first) / len(clause.marked)
    unused = [_NO_TARGET] * (MOST_CLAUSES - len(example.clauses))
    names = [labels[clause.label] for clause in example.clauses]
    acts = [int(clause.act) for clause in example.clauses]
    return Encoded(pieces, example.marks, tags, starts, shares, names + unused, acts + unused)


def batches(examples: Iterable[Encoded], rng: Random) -> list[list[Tensor]]:
    by_length = defaultdict(list)
    for example in examples:
        by_length[len(example.pieces)].append(example)
    found = []
    for length, alike in by_length.items():
        rng.shuffle(alike)
        size = _PIECES_IN_A_BATCH // length
        for first in range(0, len(alike), size):
            if len(batch := alike[first : first + size]) >= size // 4:
                found.append([torch.tensor(column) for column in zip(*batch, strict=True)])
    rng.shuffle(found)
    return found


@torch.no_grad()
def start_head(model: Encoder, steps: Sequence[list[Tensor]]) -> None:
    """Fit the labels' weights to the untrained encoder, so that its first steps forget less."""
    means, labels = [], []
    for pieces, marks, _, _, shares, names, _ in steps:
        with _quickly():
            states = model.encode(pieces, marks)
        means.append((shares @ states.float())[names != _NO_TARGET])
        labels.append(names[names != _NO_TARGET])
    inputs, targets = torch.cat(means), torch.cat(labels)
    optimizer = torch.optim.AdamW(model.head.parameters(), _HEAD_RATE * 3)
    with torch.enable_grad():
        for _ in range(_STEPS_TO_START):
            some = torch.randint(len(inputs), (256,))
            logits = model.head(inputs[some]) @ model.outputs[sum(SIZES) :].T
            cross_entropy(logits, targets[some]).backward()
            optimizer.step()
            optimizer.zero_grad()


def train(model: Encoder, steps: Sequence[list[Tensor]]) -> None:
    quick = [*model.head.parameters(), model.context]
    groups = [{"params": quick, "lr": _HEAD_RATE}] + [
        {"params": layer.parameters(), "lr": _ENCODER_RATE * _SLOWER_BELOW**depth}
        for depth, layer in enumerate([*reversed(model.layers), model.norm])
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / len(steps) / _WARM_UP, 1 - step / len(steps))
    )
    recent = 0.0
    for number, batch in enumerate(steps, 1):
        loss = _loss(model, *batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), _LONGEST_STEP, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        recent += loss.item()
        if number % 200 == 0:
            print(f"step {number} of {len(steps)}: loss {recent / 200:.3f}", flush=True)
            recent = 0.0


def _quickly() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def _loss(model: Encoder, *batch: Tensor) -> Tensor:
    pieces, marks, tags, starts, shares, labels, acts = batch
    with _quickly():
        states = model.encode(pieces, marks)
    states, by_word = states.float(), sum(SIZES[:2])
    word_logits = states @ model.head.weight[:by_word].T + model.head.bias[:by_word]
    tag_logits, start_logits = word_logits.flatten(0, 1).split(SIZES[:2], dim=1)
    used = labels != _NO_TARGET
    logits = model.head((shares @ states)[used]) @ model.outputs.T
    return (
        3 * cross_entropy(tag_logits, tags.flatten())
        + 3 * cross_entropy(start_logits, starts.flatten())
        + cross_entropy(logits[:, by_word : sum(SIZES)], acts[used])
        + cross_entropy(logits[:, sum(SIZES) :], labels[used], label_smoothing=_SMOOTHING)
    )
