"""Trains the prefilter, on windows of the corpus with a slip planted in the middle and without."""

import math
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from networks import PREFILTER_REACH, Prefilter
from text import CAPITAL_MARK, CAPITALISED, DOUBT_OF_SPACING, DOUBTS, SHAPES, Sentences, Words

BATCH_TOKENS = 3072
BATCHES_A_STEP = 4
RATE = 0.01
# Slips are planted this many times as often as people make them.
BOOST = 30
# As in spacing.cpp and tagger.cpp.
COST_OF_STRAY_SPACE = 7
COST_OF_LOST_SPACE = 5
LAST_SMALL_WORD = 300


def windows_of(tokens: Tensor) -> Tensor:
    """Each token as the prefilter sees it, with its window and one token more."""
    is_name = (tokens >= CAPITAL_MARK) & (torch.arange(tokens.shape[1]) > 0)
    words = functional.pad(torch.where(is_name, CAPITALISED, tokens % CAPITAL_MARK), (PREFILTER_REACH, PREFILTER_REACH + 1))
    return words.unfold(1, 2 * PREFILTER_REACH + 2, 1).flatten(0, 1)


class Planter:
    """Each method gives windows with a slip, the slip's doubt, and how often people would make it."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.chance = torch.Generator().manual_seed(1)
        parts = {text: word for word, text in enumerate(words.texts) if word >= SHAPES and (len(text) > 2 or word <= LAST_SMALL_WORD)}
        splits = sorted((parts[text[:cut]], parts[text[cut:]], word) for text, word in parts.items()
                        for cut in range(len(text)) if text[:cut] in parts and text[cut:] in parts)
        self.firsts, self.seconds, self.wholes = torch.tensor(splits).T
        self.pairs = self.firsts * len(words.texts) + self.seconds
        self.split_of = torch.full([len(words.texts)], -1)
        # Of several ways to split a word, the one with the commonest halves comes last and stays.
        for index in torch.maximum(self.firsts, self.seconds).argsort(descending=True, stable=True).tolist():
            self.split_of[self.wholes[index]] = index

    def wrong_words(self, windows: Tensor, is_gap: bool) -> tuple[Tensor, Tensor, Tensor]:
        a, b, here, c, d, e = windows.T
        typed, tag = self.words.plant(torch.zeros_like(here) if is_gap else here, self.chance)
        if is_gap:
            planted = torch.stack([a, b, typed, here, c], dim=1)
        else:
            planted = torch.where((typed == 0)[:, None], torch.stack([a, b, c, d, e], dim=1), torch.stack([a, b, typed, c, d], dim=1))
        rates = (-self.words.costs[typed, tag] - self.words.planted_odds[typed, tag]).exp()
        return planted[tag > 0], self.words.doubts[typed, tag][tag > 0], rates[tag > 0]

    def stray_spaces(self, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        _, b, here, c, d, _ = windows[self.split_of[windows[:, PREFILTER_REACH]] >= 0].T
        split = self.split_of[here]
        return self._of_spacing(torch.stack([b, self.firsts[split], self.seconds[split], c, d], dim=1), COST_OF_STRAY_SPACE)

    def lost_spaces(self, windows: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        a, b, here, c, d, e = windows.T
        pairs = here * len(self.words.texts) + c
        split = torch.searchsorted(self.pairs, pairs).clamp(max=len(self.pairs) - 1)
        return self._of_spacing(torch.stack([a, b, self.wholes[split], d, e], dim=1)[self.pairs[split] == pairs], COST_OF_LOST_SPACE)

    @staticmethod
    def _of_spacing(planted: Tensor, cost: float) -> tuple[Tensor, Tensor, Tensor]:
        return planted, torch.full([len(planted)], DOUBT_OF_SPACING), torch.full([len(planted)], math.exp(-cost))


def train(prefilter: Prefilter, words: Words, sentences: Sentences, steps: int, report: Callable[[int, Tensor], None]) -> None:
    planter = Planter(words)
    batches = sentences.batches(BATCH_TOKENS, seed=2)
    adam = torch.optim.AdamW(prefilter.parameters(), betas=(0.9, 0.99), weight_decay=0.03, fused=True)
    with torch.no_grad():
        prefilter.outputs.bias.fill_(-4)
    for step in range(steps):
        clean = torch.cat([windows_of(next(batches)) for _ in range(BATCHES_A_STEP)])
        # There are few kinds of extra word, so a quarter of the gaps teach enough of them.
        gaps, gap_doubts, gap_rates = planter.wrong_words(clean[::4], True)
        planted, doubts, rates = map(torch.cat, zip(planter.wrong_words(clean, False), (gaps, gap_doubts, 4 * gap_rates),
                                                    planter.stray_spaces(clean), planter.lost_spaces(clean)))
        of_clean, of_planted = prefilter(torch.cat([clean[:, :-1], planted])).split([len(clean), len(planted)])
        missed = BOOST * rates * functional.softplus(-of_planted.gather(1, doubts[:, None])[:, 0])
        loss = (functional.softplus(of_clean).sum() + missed.sum()) / len(clean)
        adam.zero_grad()
        loss.backward()
        adam.param_groups[0]["lr"] = RATE * min(1, (steps - step) / (0.7 * steps))
        adam.step()
        report(step, loss.detach())


def doubts_passing(prefilter: Prefilter, sentences: Sentences, shares: Tensor) -> Tensor:
    """For each of these shares of the corpus's tokens, and each doubt, the log odds that so many exceed."""
    batches = sentences.batches(BATCH_TOKENS, seed=3)
    with torch.no_grad():
        odds = prefilter(torch.cat([windows_of(next(batches)) for _ in range(200)])[:, :-1])
    return torch.stack([odds[:, doubt].quantile(1 - shares) for doubt in range(DOUBTS)], dim=1)
