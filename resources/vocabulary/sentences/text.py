"""Reads the words and the sentences that stet-sentence-corpus wrote, and plants slips in them for training.

A *word* is an index into the model's words. The first indexes are *shapes*, such as "ends in -ed", which stand for the
tokens that the model lacks. Index zero means no word: a gap between two words, or the edge of a sentence.

A slip has a *typed* word and a *meant* word. A *tag* of a typed word is one guess at what was meant.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy
import torch
from torch import Tensor

# These are as in sentenceweights.h and token.h. A token is a word, plus CAPITAL_MARK if it begins with a capital.
CAPITAL_MARK = 0x8000
MOST_TOKENS_OF_SENTENCE = 48
# The shapes from this one on are acronyms, names, numbers and punctuation, which the tagger does not have to guess.
FIRST_SHAPE_OF_NO_WORD = 11
CAPITALISED_SHAPE = 8
SHAPE_COUNT = 23
# These are as `ErrorClass` in confusions.h. The classes of inflections are `Number` and `Form`.
ERROR_CLASS_COUNT = 8
INFLECTION_ERROR_CLASSES = 2, 3
SPACING_ERROR_CLASS = 7

# The words are sorted with the commonest first, and count as rare from this index on.
FIRST_RARE_WORD = 300
# This is the chance that `Words.plant` mistypes a word that has any slip.
PLANTED_SHARE = 0.5


class Alternative(NamedTuple):
    """A word that may have been meant by a typed word. The cost is minus the log chance of that slip."""

    meant: int
    error_class: int
    cost: float


def parse_alternative(field: str) -> Alternative:
    meant, error_class, cost = field.split()
    return Alternative(int(meant), int(error_class), float(cost))


class Words:
    """The model's words, as words.tsv lists them, and which of them get typed for which.

    `shapes` and `stems` have the shape [word]. `tags`, `costs`, `error_classes` and `planted_log_chances` have the
    shape [typed word, tag], and `tags` holds the meant words. A word's first tag is the word itself, which means
    "keep", and a tag of no word means "delete". The tags of no word insert theirs. Short rows are padded with tags of
    infinite cost.
    """

    def __init__(self, path: Path) -> None:
        rows = [line.split("\t") for line in path.read_text().splitlines()]
        self.texts = [row[0] for row in rows]
        self.shapes = torch.tensor([int(row[1]) for row in rows])
        alternatives = [[parse_alternative(field) for field in row[2:]] for row in rows]
        self.stems = torch.tensor([self._stem_of(word, row) for word, row in enumerate(alternatives)])

        tag_count = 1 + max(map(len, alternatives))
        tag_rows = []
        for typed, row in enumerate(alternatives):
            keep = Alternative(typed, 0, 0)
            padding = [Alternative(typed, 0, math.inf)] * (tag_count - 1 - len(row))
            tag_rows.append([keep, *row, *padding])
        self.tags = torch.tensor([[tag.meant for tag in row] for row in tag_rows])
        self.costs = torch.tensor([[tag.cost for tag in row] for row in tag_rows])
        self.error_classes = torch.tensor([[tag.error_class for tag in row] for row in tag_rows])

        planted_chances = self._planted_chances()
        self.planted_log_chances = planted_chances.log()
        # `plant` draws from one list of all pairs of a typed word and a tag, which is sorted by the meant word.
        by_meant = self.tags.flatten().argsort(stable=True)
        self._typed_of_pair = by_meant // tag_count
        self._tag_of_pair = by_meant % tag_count
        self._cumulative_chances = planted_chances.flatten()[by_meant].double().cumsum(0)

    def _stem_of(self, word: int, alternatives: list[Alternative]) -> int:
        """Returns the shortest of the word and its other inflections."""
        inflections = [each.meant for each in alternatives if each.error_class in INFLECTION_ERROR_CLASSES]
        return min([word, *inflections], key=lambda form: len(self.texts[form]))

    def _planted_chances(self) -> Tensor:
        """Returns the chance that `plant` types a word where its tag's word is meant, as [typed word, tag].

        Real slips are too few to learn from, so all those of one meant word are made more common by the same factor.
        """
        meant = self.tags[:, 1:]
        real_chances = (-self.costs[:, 1:]).exp()
        total_of_meant = torch.zeros(len(self.texts)).index_add_(0, meant.flatten(), real_chances.flatten())
        keep_chances = torch.where(total_of_meant > 0, 1 - PLANTED_SHARE, 1.0)
        slip_chances = PLANTED_SHARE * real_chances / total_of_meant[meant].clamp(min=1e-12)
        return torch.cat([keep_chances[:, None], slip_chances], dim=1)

    def plant(self, meant: Tensor, generator: torch.Generator) -> tuple[Tensor, Tensor]:
        """Draws what is typed for each meant word or gap.

        Returns the typed words, and the index of the right tag of each, which is zero if no slip was planted. All
        three tensors have the shape [place].
        """
        # The chances of each meant word add up to one, so the cumulative ones of word n lie between n and n + 1.
        # The margins keep rounding errors from drawing a pair of a neighbouring word.
        draws = meant + 0.001 + 0.998 * torch.rand(len(meant), dtype=torch.float64, generator=generator)
        pairs = torch.searchsorted(self._cumulative_chances, draws)
        return self._typed_of_pair[pairs], self._tag_of_pair[pairs]


class Sentences:
    """The sentences of tokens.bin, each of which ends with a zero. `counts` has each word's uses, as [word]."""

    def __init__(self, path: Path) -> None:
        self.tokens = numpy.fromfile(path, dtype=numpy.uint16)
        ends = numpy.flatnonzero(self.tokens == 0)
        starts = numpy.concatenate([[0], ends[:-1] + 1])
        lengths = numpy.minimum(ends - starts, MOST_TOKENS_OF_SENTENCE)
        self._starts_by_length = {length: starts[lengths == length] for length in numpy.unique(lengths).tolist()}
        self.counts = torch.from_numpy(numpy.bincount(self.tokens % CAPITAL_MARK)).float()

    def batches(self, size: int, seed: int) -> Iterator[Tensor]:
        """Yields batches of about `size` tokens for ever, as [sentence, token].

        The sentences of a batch are equally long, so that none needs padding.
        """
        generator = numpy.random.default_rng(seed)
        while True:
            epoch: list[tuple[int, numpy.ndarray]] = []
            for length, starts in self._starts_by_length.items():
                batch_count = max(1, len(starts) * length // size)
                parts = numpy.array_split(generator.permutation(starts), batch_count)
                epoch.extend((length, part) for part in parts)
            for index in generator.permutation(len(epoch)):
                length, starts = epoch[index]
                positions = starts[:, None] + numpy.arange(length)
                yield torch.from_numpy(self.tokens[positions].astype(numpy.int64))
