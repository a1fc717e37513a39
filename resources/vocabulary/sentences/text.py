"""The corpus as stet-sentence-corpus wrote it, and the slips that are planted in it."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy
import torch
from torch import Tensor

# These are as in sentenceweights.h and token.h. The word with index zero is no word, and also a sentence's edge.
CAPITAL_MARK = 0x8000
LONGEST_READING = 48
FIRST_SHAPE_OF_NO_WORD = 11
CAPITALISED = 8
SHAPES = 23
# These are as `ErrorClass` in confusions.h.
DOUBTS = 8
DOUBTS_OF_FORMS = 2, 3
DOUBT_OF_SPACING = 7

# Words from this rank on share vectors with their stem and their shape.
FIRST_RARE_WORD = 300
PLANTED_SHARE = 0.5


class Words:
    """The model's words, and which of them get typed for which."""

    def __init__(self, path: Path) -> None:
        rows = [line.split("\t") for line in path.read_text().splitlines()]
        self.texts = [row[0] for row in rows]
        self.shapes = torch.tensor([int(row[1]) for row in rows])
        fields = [[field.split() for field in row[2:]] for row in rows]
        self.stems = torch.tensor([
            min([typed, *(int(meant) for meant, doubt, _ in row if int(doubt) in DOUBTS_OF_FORMS)], key=lambda word: len(self.texts[word]))
            for typed, row in enumerate(fields)])
        slips = [{int(meant): float(cost) for meant, _, cost in row} for row in fields]

        # An edit tag names the word that was meant. The typed word itself is "keep", and no word is "delete".
        # Where no word was typed, the other tags insert theirs.
        width = 1 + max(map(len, slips))
        self.tags = torch.tensor([[typed, *row, *[typed] * (width - 1 - len(row))] for typed, row in enumerate(slips)])
        self.costs = torch.tensor([[0, *row.values(), *[math.inf] * (width - 1 - len(row))] for row in slips])

        self.doubts = torch.tensor([[0, *(int(field[1]) for field in row), *[0] * (width - 1 - len(row))] for row in fields])

        # Real slips are too few to learn from, so those of each word are made more common by one factor.
        chances = (-self.costs[:, 1:]).exp()
        totals = torch.zeros(len(rows)).index_add_(0, self.tags[:, 1:].flatten(), chances.flatten())
        kept = torch.where(totals > 0, 1 - PLANTED_SHARE, 1.0)
        planted = torch.cat([kept[:, None], PLANTED_SHARE * chances / totals[self.tags[:, 1:]].clamp(min=1e-12)], dim=1)
        self.planted_odds = planted.log()
        by_meant = self.tags.flatten().argsort(stable=True)
        self._typed = by_meant // width
        self._tag = by_meant % width
        self._running_chance = planted.flatten()[by_meant].double().cumsum(0)

    def plant(self, meant: Tensor, chance: torch.Generator) -> tuple[Tensor, Tensor]:
        """Draws what is typed for each word or gap, and gives it with the place of the right tag among its tags."""
        # The chances of each meant word add up to one, so those of word n lie between n and n + 1.
        lots = meant + 0.001 + 0.998 * torch.rand(len(meant), dtype=torch.float64, generator=chance)
        drawn = torch.searchsorted(self._running_chance, lots)
        return self._typed[drawn], self._tag[drawn]


class Sentences:
    def __init__(self, path: Path) -> None:
        self.tokens = numpy.fromfile(path, dtype=numpy.uint16)
        ends = numpy.flatnonzero(self.tokens == 0)
        starts = numpy.concatenate([[0], ends[:-1] + 1])
        lengths = numpy.minimum(ends - starts, LONGEST_READING)
        self._starts = {length: starts[lengths == length] for length in numpy.unique(lengths).tolist()}
        self.counts = torch.from_numpy(numpy.bincount(self.tokens % CAPITAL_MARK)).float()

    def batches(self, size: int, seed: int) -> Iterator[Tensor]:
        """Endless rows of sentences, about `size` tokens at a time. Those of a batch are equally long, so none is padded."""
        chance = numpy.random.default_rng(seed)
        while True:
            plan: list[tuple[int, numpy.ndarray]] = []
            for length, starts in self._starts.items():
                parts = numpy.array_split(chance.permutation(starts), max(1, len(starts) * length // size))
                plan.extend((length, part) for part in parts)
            for index in chance.permutation(len(plan)):
                length, starts = plan[index]
                yield torch.from_numpy(self.tokens[starts[:, None] + numpy.arange(length)].astype(numpy.int64))
