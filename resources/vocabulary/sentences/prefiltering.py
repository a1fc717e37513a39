"""Trains the prefilter to tell clean windows of the corpus from those with a slip planted in the middle.

A *long window* has one token more at its end than the prefilter sees, which moves in when a slip removes a token.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from networks import PREFILTER_REACH, PREFILTER_WINDOW, Prefilter
from text import CAPITAL_MARK, CAPITALISED_SHAPE, ERROR_CLASS_COUNT, SHAPE_COUNT, SPACING_ERROR_CLASS, Sentences, Words

BATCH_TOKENS = 3072
BATCHES_PER_STEP = 4
LEARNING_RATE = 0.01
# The learning rate falls to zero over this last share of the steps.
DECAY_SHARE = 0.7
INITIAL_LOG_ODDS = -4
# In the loss, slips count as if people made them this many times as often.
SLIP_WEIGHT = 30
# There are few kinds of extra word, so one gap in this many teaches enough of them.
GAP_STRIDE = 4
BATCHES_FOR_THRESHOLDS = 200
# These are as in spacing.cpp and tagger.cpp.
COST_OF_STRAY_SPACE = 7
COST_OF_LOST_SPACE = 5
LAST_SMALL_WORD = 300


def long_windows_of(tokens: Tensor) -> Tensor:
    """Turns tokens of the shape [sentence, token] into a long window around each, as [window, PREFILTER_WINDOW + 1].

    A word with a capital inside a sentence is taken for a name, of which the prefilter sees only the shape.
    """
    is_name = (tokens >= CAPITAL_MARK) & (torch.arange(tokens.shape[1]) > 0)
    words = torch.where(is_name, CAPITALISED_SHAPE, tokens % CAPITAL_MARK)
    padded = functional.pad(words, (PREFILTER_REACH, PREFILTER_REACH + 1))
    return padded.unfold(1, PREFILTER_WINDOW + 1, 1).flatten(0, 1)


class Slips(NamedTuple):
    """Windows with a planted slip. `windows` is [slip, PREFILTER_WINDOW], and the other tensors are [slip]."""

    windows: Tensor
    error_classes: Tensor
    # This is how often people make the slip, divided by how often it is planted.
    rates: Tensor


def spacing_slips(windows: Tensor, cost: float) -> Slips:
    count = len(windows)
    return Slips(windows, torch.full([count], SPACING_ERROR_CLASS), torch.full([count], math.exp(-cost)))


def splits_among(words: Words) -> list[tuple[int, int, int]]:
    """Returns the first half, the second half and the whole of each split, such as "in", "to" and "into", sorted."""
    usable = {text: word for word, text in enumerate(words.texts)
              if word >= SHAPE_COUNT and (len(text) > 2 or word <= LAST_SMALL_WORD)}
    splits = []
    for text, whole in usable.items():
        for cut in range(len(text)):
            first, second = text[:cut], text[cut:]
            if first in usable and second in usable:
                splits.append((usable[first], usable[second], whole))
    return sorted(splits)


class Planter:
    """Plants slips in the middle of long windows. Each method leaves out the windows in which it has planted none."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.generator = torch.Generator().manual_seed(1)
        # These four have the shape [split], and are sorted by `pair_keys`.
        self.firsts, self.seconds, self.wholes = torch.tensor(splits_among(words)).T
        self.pair_keys = self._key_of_pair(self.firsts, self.seconds)
        # This has the index of each word's split, or -1. Of several, the one with the commonest halves is written last.
        self.split_of = torch.full([len(words.texts)], -1)
        rarer_halves = torch.maximum(self.firsts, self.seconds)
        for split in rarer_halves.argsort(descending=True, stable=True).tolist():
            self.split_of[self.wholes[split]] = split

    def all_slips(self, long_windows: Tensor) -> Slips:
        extra = self.extra_words(long_windows[::GAP_STRIDE])
        extra = extra._replace(rates=GAP_STRIDE * extra.rates)
        wrong = self.wrong_or_missing_words(long_windows)
        kinds = wrong, extra, self.stray_spaces(long_windows), self.lost_spaces(long_windows)
        return Slips(*map(torch.cat, zip(*kinds)))

    def extra_words(self, long_windows: Tensor) -> Slips:
        """Types a word in the gap before the middle one."""
        left2, left1, middle, right1, _, _ = long_windows.T
        typed, tags = self.words.plant(torch.zeros_like(middle), self.generator)
        return self._word_slips(torch.stack([left2, left1, typed, middle, right1], dim=1), typed, tags)

    def wrong_or_missing_words(self, long_windows: Tensor) -> Slips:
        """Types another word for the middle one, or none."""
        left2, left1, middle, right1, right2, right3 = long_windows.T
        typed, tags = self.words.plant(middle, self.generator)
        without_word = torch.stack([left2, left1, right1, right2, right3], dim=1)
        with_typed_word = torch.stack([left2, left1, typed, right1, right2], dim=1)
        is_missing = typed == 0
        return self._word_slips(torch.where(is_missing[:, None], without_word, with_typed_word), typed, tags)

    def stray_spaces(self, long_windows: Tensor) -> Slips:
        """Splits the middle word, and puts its second half in the middle."""
        can_split = self.split_of[long_windows[:, PREFILTER_REACH]] >= 0
        _, left1, middle, right1, right2, _ = long_windows[can_split].T
        splits = self.split_of[middle]
        windows = torch.stack([left1, self.firsts[splits], self.seconds[splits], right1, right2], dim=1)
        return spacing_slips(windows, COST_OF_STRAY_SPACE)

    def lost_spaces(self, long_windows: Tensor) -> Slips:
        """Joins the middle word and the next, where that makes a word."""
        left2, left1, middle, right1, right2, right3 = long_windows.T
        keys = self._key_of_pair(middle, right1)
        splits = torch.searchsorted(self.pair_keys, keys).clamp(max=len(self.pair_keys) - 1)
        can_join = self.pair_keys[splits] == keys
        windows = torch.stack([left2, left1, self.wholes[splits], right2, right3], dim=1)
        return spacing_slips(windows[can_join], COST_OF_LOST_SPACE)

    def _key_of_pair(self, firsts: Tensor, seconds: Tensor) -> Tensor:
        return firsts * len(self.words.texts) + seconds

    def _word_slips(self, windows: Tensor, typed: Tensor, tags: Tensor) -> Slips:
        """Keeps the windows for which `Words.plant` has drawn a slip."""
        error_classes = self.words.error_classes[typed, tags]
        rates = (-self.words.costs[typed, tags] - self.words.planted_log_chances[typed, tags]).exp()
        is_slip = tags > 0
        return Slips(windows[is_slip], error_classes[is_slip], rates[is_slip])


def loss_of(prefilter: Prefilter, clean_windows: Tensor, slips: Slips) -> Tensor:
    """Returns the logistic loss per clean window. A slip is judged only by the output for its own error class."""
    odds = prefilter(torch.cat([clean_windows, slips.windows]))
    clean_odds, slip_odds = odds.split([len(clean_windows), len(slips.windows)])
    odds_of_own_class = slip_odds.gather(1, slips.error_classes[:, None])[:, 0]
    misses = SLIP_WEIGHT * slips.rates * functional.softplus(-odds_of_own_class)
    false_alarms = functional.softplus(clean_odds)
    return (false_alarms.sum() + misses.sum()) / len(clean_windows)


def train(prefilter: Prefilter, words: Words, sentences: Sentences, steps: int,
          report: Callable[[int, Tensor], None]) -> None:
    """Trains the prefilter in place, and calls `report` with the number and the loss of each step."""
    planter = Planter(words)
    batches = sentences.batches(BATCH_TOKENS, seed=2)
    adam = torch.optim.AdamW(prefilter.parameters(), betas=(0.9, 0.99), weight_decay=0.03, fused=True)
    with torch.no_grad():
        prefilter.outputs.bias.fill_(INITIAL_LOG_ODDS)
    for step in range(steps):
        long_windows = torch.cat([long_windows_of(next(batches)) for _ in range(BATCHES_PER_STEP)])
        loss = loss_of(prefilter, long_windows[:, :-1], planter.all_slips(long_windows))
        adam.zero_grad()
        loss.backward()
        decay = (steps - step) / (DECAY_SHARE * steps)
        adam.param_groups[0]["lr"] = LEARNING_RATE * min(1, decay)
        adam.step()
        report(step, loss.detach())


def thresholds_for_shares(prefilter: Prefilter, sentences: Sentences, shares: Tensor) -> Tensor:
    """Returns the log odds that each of these shares of the corpus's tokens exceeds, as [share, error class]."""
    batches = sentences.batches(BATCH_TOKENS, seed=3)
    long_windows = torch.cat([long_windows_of(next(batches)) for _ in range(BATCHES_FOR_THRESHOLDS)])
    with torch.no_grad():
        odds = prefilter(long_windows[:, :-1])
    thresholds = [odds[:, error_class].quantile(1 - shares) for error_class in range(ERROR_CLASS_COUNT)]
    return torch.stack(thresholds, dim=1)
