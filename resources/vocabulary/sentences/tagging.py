"""Trains the tagger."""

import concurrent.futures
import math
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from networks import Tagger
from text import CAPITAL_MARK, FIRST_RARE_WORD, FIRST_SHAPE_OF_NO_WORD, SHAPES, Sentences, Words

BATCH_TOKENS = 2560
# Sentences of two lengths go into a step, since short ones are of another kind than long ones.
BATCHES_A_STEP = 2
# Every project has words of its own, which the model has to read past.
HIDDEN_SHARE = 0.04
# There is less to learn from a gap than from a word.
GAP_SHARE = 0.25
TAGGED_SHARE = 0.4
COMMON_WORDS = 192
DRAWN_WORDS = 192
RATE = 0.012
LOSS_WEIGHTS = 1, 0.03, 1


def orthogonalised(matrix: Tensor) -> Tensor:
    """The Newton-Schulz steps of Muon. PyTorch's own take them in bfloat16, which is slow on most processors."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.7750 * square + 2.0315 * square @ square) @ matrix
    return matrix


class Optimiser:
    """Muon for the layers, which learns more from each step than Adam does, and Adam for the rest."""

    def __init__(self, tagger: Tagger) -> None:
        named = dict(tagger.named_parameters())
        self.momenta = {each: torch.zeros_like(each) for name, each in named.items() if "weight" in name}
        others = [each for name, each in named.items() if "weight" not in name]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    def step(self, pace: float) -> None:
        for matrix, momentum in self.momenta.items():
            momentum.lerp_(matrix.grad, 0.05)
            stretch = math.sqrt(max(1, matrix.shape[0] / matrix.shape[1]))
            matrix.detach().mul_(1 - 0.02 * RATE * pace)
            matrix.detach().sub_(orthogonalised(matrix.grad.lerp(momentum, 0.95)), alpha=RATE * pace * stretch)
        self.adam.param_groups[0]["lr"] = RATE * pace
        self.adam.step()


class Lesson:
    def __init__(self, tagger: Tagger, words: Words, sentences: Sentences) -> None:
        self.tagger, self.words = tagger, words
        rare = sentences.counts[COMMON_WORDS:] ** 0.75
        self.draw_chances = rare / rare.sum()
        self.common = torch.cat([torch.arange(FIRST_SHAPE_OF_NO_WORD), torch.arange(SHAPES, COMMON_WORDS)])
        # The scores are to be as if every gap had been shown.
        self.shown_odds = torch.zeros(len(words.texts))
        self.shown_odds[0] = math.log(GAP_SHARE)

    def places(self, tokens: Tensor, vectors: Tensor, chance: torch.Generator) -> tuple[Tensor, Tensor]:
        """What the tagger expects in the place of each word and of some gaps, and what was meant there."""
        meant = tokens % CAPITAL_MARK
        is_hidden = (meant >= FIRST_RARE_WORD) & (torch.rand(meant.shape, generator=chance) < HIDDEN_SHARE) & (tokens < CAPITAL_MARK)
        left, right = self.tagger.views(torch.where(is_hidden, self.words.shapes[meant], tokens), vectors)
        left, right, meant = left.flatten(0, 1), right.flatten(0, 1), meant.T.flatten()
        words = ((meant < FIRST_SHAPE_OF_NO_WORD) | (meant >= SHAPES)).nonzero()[:, 0]
        gaps = (torch.rand(len(left), generator=chance) < GAP_SHARE).nonzero()[:, 0]
        views = left.index_select(0, torch.cat([words, gaps])) + right.index_select(0, torch.cat([words + len(tokens), gaps]))
        return self.tagger.expect(views), torch.cat([meant[words], torch.zeros_like(gaps)])

    def losses(self, tokens: Tensor, vectors: Tensor, chance: torch.Generator) -> Tensor:
        """Summed over the places: for naming the word among all, for the scores' sum, and for the tag of a planted slip."""
        expected, meant = self.places(tokens, vectors, chance)
        biases = self.tagger.biases + self.shown_odds

        drawn = torch.multinomial(self.draw_chances, DRAWN_WORDS, replacement=True, generator=chance)
        rivals = torch.cat([self.common, drawn + COMMON_WORDS])
        shares = torch.cat([torch.zeros(len(self.common)), (DRAWN_WORDS * self.draw_chances[drawn]).log()])
        scores = functional.linear(expected, vectors[rivals], biases[rivals] - shares)
        right = (expected * functional.embedding(meant, vectors)).sum(-1) + biases[meant]
        total = torch.logaddexp(scores.masked_fill(rivals == meant[:, None], -1e4).logsumexp(-1), right)

        some = (torch.rand(len(meant), generator=chance) < TAGGED_SHARE).nonzero()[:, 0]
        typed, right_tags = self.words.plant(meant[some], chance)
        odds = self.words.planted_odds[typed]
        place, column = odds.isfinite().nonzero().T
        tags = self.words.tags[typed[place], column]
        tag_scores = (expected.index_select(0, some[place]) * functional.embedding(tags, vectors)).sum(-1) + biases[tags]
        odds = odds.index_put((place, column), tag_scores, accumulate=True)
        of_tags = functional.cross_entropy(odds, right_tags, reduction="sum") / TAGGED_SHARE
        # With chances that add up to one, a score can be read without scoring all other words.
        return torch.stack([(total - right).sum(), total.square().sum(), of_tags])


def train(tagger: Tagger, words: Words, sentences: Sentences, steps: int, report: Callable[[int, Tensor], None]) -> None:
    with torch.no_grad():
        counts = sentences.counts.clone()
        counts[0] = counts.sum()
        tagger.biases.copy_((counts / counts.sum() + 1e-9).log())
    lesson, optimiser = Lesson(tagger, words, sentences), Optimiser(tagger)
    batches = sentences.batches(BATCH_TOKENS, seed=1)
    layers = [each for name, each in tagger.named_parameters() if not name.startswith("vectors.")]

    def slopes(tokens: Tensor, vectors: Tensor, seed: int) -> tuple[Tensor, ...]:
        torch.set_flush_denormal(True)
        losses = lesson.losses(tokens, vectors, torch.Generator().manual_seed(seed)) / (BATCHES_A_STEP * BATCH_TOKENS)
        return losses.detach(), *torch.autograd.grad(losses @ torch.tensor(LOSS_WEIGHTS), [vectors, *layers])

    # The layers are too small for PyTorch to share one among threads, so each batch gets a thread.
    with concurrent.futures.ThreadPoolExecutor(BATCHES_A_STEP) as pool:
        for step in range(steps):
            tagger.zero_grad()
            vectors = tagger.vectors()
            jobs = [pool.submit(slopes, next(batches), vectors.detach().requires_grad_(), step * BATCHES_A_STEP + number)
                    for number in range(BATCHES_A_STEP)]
            losses, of_vectors, *of_layers = map(sum, zip(*(job.result() for job in jobs)))
            vectors.backward(of_vectors)
            for layer, slope in zip(layers, of_layers):
                layer.grad = slope
            optimiser.step(min((step + 1) / 30, 1, (steps - step) / (0.7 * steps)))
            report(step, losses)
