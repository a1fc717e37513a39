"""Trains the tagger to guess what stands in each place of a sentence, and to restore it from a planted slip.

A *place* is a word or a gap between two words. What belongs in a gap is no word.
"""

import concurrent.futures
import math
from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from networks import Tagger
from text import CAPITAL_MARK, FIRST_RARE_WORD, FIRST_SHAPE_OF_NO_WORD, SHAPE_COUNT, Sentences, Words

BATCH_TOKENS = 2560
# Sentences of two lengths go into a step, since short ones are of another kind than long ones.
BATCHES_PER_STEP = 2
# This share of the rare words is shown only by its shape, since every project has words that the model lacks.
HIDDEN_SHARE = 0.04
# Only this share of the gaps is trained on, since there is less to learn from a gap than from a word.
GAP_SHARE = 0.25
# This share of the places counts in the loss for tags.
TAGGED_SHARE = 0.4
# The meant word competes with the commonest words and with a sample of the others, since all would be too slow.
COMMON_WORDS = 192
SAMPLED_WORDS = 192
# These weigh the three results of `Objective.losses`.
LOSS_WEIGHTS = 1, 0.03, 1

LEARNING_RATE = 0.012
# The learning rate rises over the first steps, and falls to zero over the last share of all steps.
WARM_UP_STEPS = 30
DECAY_SHARE = 0.7
MUON_WEIGHT_DECAY = 0.02


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings the matrix's singular values close to one, by the Newton-Schulz steps of the Muon optimiser.

    PyTorch's own Muon takes these steps in bfloat16, which is slow on most processors.
    """
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (-4.7750 * square + 2.0315 * square @ square) @ matrix
    return matrix


class Optimiser:
    """Updates the layers' matrices with Muon, which learns more from a step than Adam does, and the rest with Adam."""

    def __init__(self, tagger: Tagger) -> None:
        parameters = dict(tagger.named_parameters())
        self.momenta = {each: torch.zeros_like(each) for name, each in parameters.items() if "weight" in name}
        others = [each for name, each in parameters.items() if "weight" not in name]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    def step(self, rate_factor: float) -> None:
        """Applies the parameters' gradients, with the learning rate multiplied by `rate_factor`."""
        rate = LEARNING_RATE * rate_factor
        for matrix, momentum in self.momenta.items():
            momentum.lerp_(matrix.grad, 0.05)
            nesterov_gradient = matrix.grad.lerp(momentum, 0.95)
            rows, columns = matrix.shape
            shape_factor = math.sqrt(max(1, rows / columns))
            matrix.detach().mul_(1 - MUON_WEIGHT_DECAY * LEARNING_RATE * rate_factor)
            matrix.detach().sub_(orthogonalised(nesterov_gradient), alpha=rate * shape_factor)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()


def indexes_where(condition: Tensor) -> Tensor:
    return condition.nonzero()[:, 0]


def sample_indexes(count: int, share: float, generator: torch.Generator) -> Tensor:
    """Returns a random choice of about this share of the indexes below `count`."""
    return indexes_where(torch.rand(count, generator=generator) < share)


def scores_of(words: Tensor, expected: Tensor, vectors: Tensor, biases: Tensor) -> Tensor:
    """Returns the log chance of one word in each place. `words` and the result are [place]."""
    return (expected * functional.embedding(words, vectors)).sum(-1) + biases[words]


class Objective:
    """Computes the tagger's losses.

    In all methods, `tokens` is [sentence, token], `vectors` is [word, WORD_WIDTH], `biases` is [word], `expected` is
    [place, WORD_WIDTH], and `meant` is [place].
    """

    def __init__(self, tagger: Tagger, words: Words, sentences: Sentences) -> None:
        self.tagger = tagger
        self.words = words
        damped_counts = sentences.counts[COMMON_WORDS:] ** 0.75
        self.sampling_chances = damped_counts / damped_counts.sum()
        self.common_words = torch.cat([torch.arange(FIRST_SHAPE_OF_NO_WORD), torch.arange(SHAPE_COUNT, COMMON_WORDS)])
        # Training adds this to the biases, so that the learned scores are as if every gap had been trained on.
        self.bias_offsets = torch.zeros(len(words.texts))
        self.bias_offsets[0] = math.log(GAP_SHARE)

    def losses(self, tokens: Tensor, vectors: Tensor, generator: torch.Generator) -> Tensor:
        """Returns the losses for guessing the word, for normalisation and for tags, each summed over the places."""
        expected, meant = self._places(tokens, vectors, generator)
        biases = self.tagger.biases + self.bias_offsets
        meant_scores, log_totals = self._sampled_softmax(expected, meant, vectors, biases, generator)
        tag_loss = self._tag_loss(expected, meant, vectors, biases, generator)
        word_loss = (log_totals - meant_scores).sum()
        # This makes the chances of all words add up to one, so that a scan can score one word without the others.
        normalisation_loss = log_totals.square().sum()
        return torch.stack([word_loss, normalisation_loss, tag_loss])

    def _places(self, tokens: Tensor, vectors: Tensor, generator: torch.Generator) -> tuple[Tensor, Tensor]:
        """Returns `expected` and `meant` for every word and for a sample of the gaps."""
        meant = tokens % CAPITAL_MARK
        may_hide = (meant >= FIRST_RARE_WORD) & (tokens < CAPITAL_MARK)
        is_hidden = may_hide & (torch.rand(meant.shape, generator=generator) < HIDDEN_SHARE)
        shown = torch.where(is_hidden, self.words.shapes[meant], tokens)
        left, right = self.tagger.views(shown, vectors)

        # In these flat lists, the next gap or token of the same sentence lies `sentence_count` entries further on.
        sentence_count = len(tokens)
        left = left.flatten(0, 1)
        right = right.flatten(0, 1)
        meant = meant.T.flatten()
        word_places = indexes_where((meant < FIRST_SHAPE_OF_NO_WORD) | (meant >= SHAPE_COUNT))
        gap_places = sample_indexes(len(left), GAP_SHARE, generator)
        # A word is guessed from the left view of the gap before it and the right view of the gap after it.
        left_views = left.index_select(0, torch.cat([word_places, gap_places]))
        right_views = right.index_select(0, torch.cat([word_places + sentence_count, gap_places]))
        expected = self.tagger.expect(left_views + right_views)
        return expected, torch.cat([meant[word_places], torch.zeros_like(gap_places)])

    def _sampled_softmax(self, expected: Tensor, meant: Tensor, vectors: Tensor, biases: Tensor,
                         generator: torch.Generator) -> tuple[Tensor, Tensor]:
        """Returns the meant word's score, and an estimate of the log of all words' summed chances, both as [place]."""
        sampled = torch.multinomial(self.sampling_chances, SAMPLED_WORDS, replacement=True, generator=generator)
        candidates = torch.cat([self.common_words, sampled + COMMON_WORDS])
        # A sampled word stands in for those left out, so its chance is divided by how often it is expected to be drawn.
        expected_draws = SAMPLED_WORDS * self.sampling_chances[sampled]
        log_draws = torch.cat([torch.zeros(len(self.common_words)), expected_draws.log()])
        candidate_scores = functional.linear(expected, vectors[candidates], biases[candidates] - log_draws)
        meant_scores = scores_of(meant, expected, vectors, biases)
        # The meant word must not count twice.
        other_scores = candidate_scores.masked_fill(candidates == meant[:, None], -1e4)
        return meant_scores, torch.logaddexp(other_scores.logsumexp(-1), meant_scores)

    def _tag_loss(self, expected: Tensor, meant: Tensor, vectors: Tensor, biases: Tensor,
                  generator: torch.Generator) -> Tensor:
        """Plants slips in a sample of the places, and returns the cross entropy of choosing the right tag there."""
        places = sample_indexes(len(meant), TAGGED_SHARE, generator)
        typed, right_tags = self.words.plant(meant[places], generator)
        # This table is [sampled place, tag]. Most of it is padding, which is minus infinity and needs no score.
        slip_log_chances = self.words.planted_log_chances[typed]
        rows, columns = slip_log_chances.isfinite().nonzero().T
        tag_words = self.words.tags[typed[rows], columns]
        word_scores = scores_of(tag_words, expected.index_select(0, places[rows]), vectors, biases)
        tag_scores = slip_log_chances.index_put((rows, columns), word_scores, accumulate=True)
        return functional.cross_entropy(tag_scores, right_tags, reduction="sum") / TAGGED_SHARE


def initialise_biases(tagger: Tagger, sentences: Sentences) -> None:
    """Sets each word's bias to its log frequency. Index zero, no word, is counted once for each gap."""
    with torch.no_grad():
        counts = sentences.counts.clone()
        counts[0] = counts.sum()
        tagger.biases.copy_((counts / counts.sum() + 1e-9).log())


def train(tagger: Tagger, words: Words, sentences: Sentences, steps: int,
          report: Callable[[int, Tensor], None]) -> None:
    """Trains the tagger in place, and calls `report` with the number and the three losses of each step."""
    initialise_biases(tagger, sentences)
    objective = Objective(tagger, words, sentences)
    optimiser = Optimiser(tagger)
    batches = sentences.batches(BATCH_TOKENS, seed=1)
    parameters = [each for name, each in tagger.named_parameters() if not name.startswith("vectors.")]

    def run_batch(tokens: Tensor, vectors: Tensor, seed: int) -> tuple[Tensor, ...]:
        """Returns the losses, the gradient of `vectors`, and then the gradient of each of `parameters`."""
        torch.set_flush_denormal(True)
        generator = torch.Generator().manual_seed(seed)
        losses = objective.losses(tokens, vectors, generator) / (BATCHES_PER_STEP * BATCH_TOKENS)
        gradients = torch.autograd.grad(losses @ torch.tensor(LOSS_WEIGHTS), [vectors, *parameters])
        return losses.detach(), *gradients

    # The layers are too small for PyTorch to share one among threads, so each batch gets a thread.
    with concurrent.futures.ThreadPoolExecutor(BATCHES_PER_STEP) as pool:
        for step in range(steps):
            tagger.zero_grad()
            # The word vectors are computed once for all batches, and their summed gradient is passed back once.
            vectors = tagger.vectors()
            jobs = []
            for number in range(BATCHES_PER_STEP):
                seed = step * BATCHES_PER_STEP + number
                jobs.append(pool.submit(run_batch, next(batches), vectors.detach().requires_grad_(), seed))
            results = [job.result() for job in jobs]
            losses, vector_gradient, *gradients = map(sum, zip(*results))
            vectors.backward(vector_gradient)
            for parameter, gradient in zip(parameters, gradients):
                parameter.grad = gradient

            warm_up = (step + 1) / WARM_UP_STEPS
            decay = (steps - step) / (DECAY_SHARE * steps)
            optimiser.step(min(warm_up, 1, decay))
            report(step, losses)
