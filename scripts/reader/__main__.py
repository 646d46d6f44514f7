"""Rebuild the reader from its public base and the training lines."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random

import torch

from accessible_klondike.commands.intents.base import LEAVES, MOVES, CommandEffect
from accessible_klondike.commands.normalize import words_of
from accessible_klondike.commands.notation import field_types, read_fields
from accessible_klondike.commands.reader.encoding import FIRST, LAST, UNKNOWN, Act, pieces_of
from accessible_klondike.commands.reader.network import TABLES, WEIGHTS, Network
from accessible_klondike.commands.reader.slots import fill
from accessible_klondike.commands.reader.spelling import Speller
from accessible_klondike.commands.registry import ENGLISH

from .calibration import calibrate, report
from .encoder import Encoder, base_vocabulary
from .examples import Example, Writer, effects_of
from .lines import Line, read_lines
from .model_file import export
from .training import batches, encoded, start_head, train

_PIECES = 8900  # what fits in 15 MB
_OFTEN = 4
_PASSES_FOR_WORDS = 4  # each gives one of a line's many wordings
_SEED = 1


def kept_pieces(base: list[str], words: Counter[str]) -> list[int]:
    """Those of the training lines, then the commonest of the rest, which the base lists first."""
    numbers = {piece: number for number, piece in enumerate(base)}
    used = {piece for word in words for piece in pieces_of(word, numbers)} | {FIRST, LAST, UNKNOWN}
    plain = [p for p in base if p.isascii() and p.removeprefix("##").isalnum()]
    wanted = [*sorted(used), *(p for p in plain if len(p.removeprefix("##")) == 1), *plain]
    return sorted(numbers[piece] for piece in list(dict.fromkeys(wanted))[:_PIECES])


def required_fields(examples: Sequence[Example]) -> dict[str, list[str]]:
    """For each label, the fields that every request has words for."""
    required: dict[str, set[str]] = {}
    clauses = [clause for example in examples for clause in example.clauses]
    for clause in clauses:
        if ";" in clause.label:
            required[clause.label] = set()
            continue
        command, given = read_fields(clause.label)
        fields = required.setdefault(clause.label, field_types(command).keys() - given.keys())
        if clause.act is Act.REQUEST and fill(clause.label, clause.marked, ()):
            fields -= {name for name in fields if fill(clause.label, clause.marked, [name]) is None}
    requested = {clause.label for clause in clauses if clause.act is Act.REQUEST}
    return {
        label: sorted(required[label]) if label in requested else [] for label in sorted(required)
    }


def usual_words(lines: Sequence[Line], speller: Speller) -> dict[str, str]:
    """The words of every line that asks for a move, and of every one that asks to leave."""
    usual: dict[CommandEffect, set[str]] = {MOVES: set(), LEAVES: set()}
    writer = Writer(lines, _SEED)
    for _ in range(_PASSES_FOR_WORDS):
        for example in writer.one_pass(noisy=False):
            if all(clause.act is Act.REQUEST for clause in example.clauses):
                said = [word for clause in example.clauses for word, _ in clause.marked]
                for effect in usual.keys() & effects_of(example):
                    usual[effect].update(said, writer.any_small_words())
    return {
        str(effect.name): " ".join(sorted(set(map(speller.mended, filter(str.isalpha, words)))))
        for effect, words in usual.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=12)
    parser.add_argument("--to", type=Path, default=ENGLISH, help="the folder to write in")
    arguments = parser.parse_args()
    torch.manual_seed(_SEED)

    lines = read_lines()
    writer = Writer([line for line in lines if not line.held_out], _SEED)
    clean = list(writer.one_pass(noisy=False))
    words = Counter(w for each in clean for clause in each.clauses for w, _ in clause.marked)
    base = base_vocabulary()
    known = {*base, *(word for line in lines for word in words_of(line.text))}
    words = Counter({w: n for w, n in words.items() if n >= _OFTEN or w in known})
    kept = kept_pieces(base, words)
    pieces = [base[number] for number in kept]
    common = [word for word, count in words.most_common() if count >= _OFTEN and word.isalpha()]
    english = sorted({w for w in (*base, *words) if w.isascii() and w.isalpha()} - set(pieces))
    required = required_fields(clean)

    speller, rng = Speller(common, {*pieces, *english}), Random(_SEED)
    usual = usual_words(lines, speller)
    vocabulary, labels = ({name: n for n, name in enumerate(each)} for each in (pieces, required))
    steps = [
        batch
        for _ in range(arguments.passes)
        for batch in batches(
            (encoded(e, speller, vocabulary, labels) for e in writer.one_pass()), rng
        )
    ]
    print(
        f"{len(lines)} lines, {len(labels)} labels, {len(clean)} examples in each pass", flush=True
    )
    model = Encoder(kept, list(labels))
    start_head(model, steps[: len(steps) // arguments.passes])
    train(model, steps)
    export(model, arguments.to / WEIGHTS)

    tables = {"temperature": 1.0, "required": required, "usual": usual}
    tables |= {"pieces": " ".join(pieces), "common": " ".join(common), "english": " ".join(english)}
    (arguments.to / TABLES).write_text(json.dumps(tables), "utf-8")
    network = Network(arguments.to)
    held_out = list(Writer([line for line in lines if line.held_out], _SEED).one_pass())
    calibrate(network, held_out)
    report(network, held_out)
    tables["temperature"] = network.temperature
    (arguments.to / TABLES).write_text(json.dumps(tables, indent=1) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
