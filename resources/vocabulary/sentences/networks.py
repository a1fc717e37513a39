"""Defines the tagger and the prefilter.

languagemodel.cpp and prefilter.cpp compute the same functions in a scan, and sentenceweights.h has the same sizes.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from text import CAPITAL_MARK, ERROR_CLASS_COUNT, FIRST_RARE_WORD, SHAPE_COUNT, Words

WORD_WIDTH = 96
STATE_WIDTH = 128
JOINT_WIDTH = 256
# Each input vector of the tagger is scaled to this root mean square.
INPUT_SIZE = 0.5

# The prefilter sees this many tokens on each side of a token.
PREFILTER_REACH = 2
PREFILTER_WINDOW = 2 * PREFILTER_REACH + 1
PREFILTER_WORD_WIDTH = 24
PREFILTER_WIDTH = 64
# A scan keeps each of the prefilter's hidden units in a signed byte, in sixteenths, so none may exceed this.
PREFILTER_CEILING = 127 / 16


class Network(nn.Module):  # type: ignore[misc]
    """The base of all networks. It takes the one exemption that the type check needs, which runs without PyTorch."""


class WordVectors(Network):
    """The word embeddings.

    A rare word is met too seldom to be learned alone, so its vector adds those of its stem and its shape.
    """

    def __init__(self, words: Words, width: int) -> None:
        super().__init__()
        self.words = words
        self.own = nn.Parameter(0.1 * torch.randn(len(words.texts), width))
        self.of_stem = nn.Parameter(0.1 * torch.randn(len(words.texts), width))
        self.of_shape = nn.Parameter(0.1 * torch.randn(SHAPE_COUNT, width))
        rank = torch.arange(len(words.texts))
        self.has_shape = ((rank < SHAPE_COUNT) | (rank >= FIRST_RARE_WORD))[:, None]

    def forward(self) -> Tensor:
        """Returns the vectors of all words, as [word, width]."""
        shape_vectors = functional.embedding(self.words.shapes, self.of_shape) * self.has_shape
        stem_vectors = functional.embedding(self.words.stems, self.of_stem)
        return self.own + stem_vectors + shape_vectors


class Side(Network):
    """An LSTM that reads a sentence from one end. Its *view* after a token says what it expects of the next place."""

    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(WORD_WIDTH, STATE_WIDTH)
        self.view = nn.Linear(WORD_WIDTH + STATE_WIDTH, 2 * JOINT_WIDTH)

    def forward(self, inputs: Tensor) -> Tensor:
        """Turns inputs of the shape [token, sentence, WORD_WIDTH] into views, as [token, sentence, 2 * JOINT_WIDTH]."""
        states, _ = self.lstm(inputs)
        return self.view(torch.cat([inputs, states], dim=-1))


class Tagger(Network):
    """Scores the edit tags of each word and each gap, from all of the sentence before it and all after it.

    A tag's score is the logarithm of the chance that its word belongs there, less the cost of the slip. So one set of
    weights serves any list of tags, and also ranks the corrections of a misspelling.
    """

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.vectors = WordVectors(words, WORD_WIDTH)
        self.biases = nn.Parameter(torch.zeros(len(words.texts)))
        self.left = Side()
        self.right = Side()
        self.joint = nn.Linear(JOINT_WIDTH, WORD_WIDTH)

    def views(self, tokens: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the left and the right view of each gap, both as [gap, sentence, 2 * JOINT_WIDTH].

        `tokens` is [sentence, token], and `vectors` is what `self.vectors()` returns. Gap n lies before token n, and
        one more gap follows the last token.
        """
        with_edges = functional.pad(tokens, (1, 1)).T
        embedded = functional.embedding(with_edges % CAPITAL_MARK, vectors)
        scaled = INPUT_SIZE * functional.rms_norm(embedded, [WORD_WIDTH])
        # The last number of each vector is replaced by whether the token begins with a capital.
        has_capital = with_edges >= CAPITAL_MARK
        inputs = torch.cat([scaled[..., :-1], has_capital[..., None]], dim=-1)
        left_views = self.left(inputs[:-1])
        right_views = self.right(inputs[1:].flip(0)).flip(0)
        return left_views, right_views

    def expect(self, summed_views: Tensor) -> Tensor:
        """Turns the sum of each place's left and right view into an expected vector, as [place, WORD_WIDTH].

        The log chance of a word in that place is the dot product of its vector with this one, plus the word's bias.
        """
        gates, values = summed_views.chunk(2, dim=-1)
        return self.joint(gates.relu() * values)


class Prefilter(Network):
    """Gives the log odds of each error class in the middle of a window of tokens.

    It has only one hidden layer, so that a scan can look up in a table what each word adds to that layer.
    """

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.vectors = WordVectors(words, PREFILTER_WORD_WIDTH)
        self.layer = nn.Linear(PREFILTER_WINDOW * PREFILTER_WORD_WIDTH, PREFILTER_WIDTH)
        self.outputs = nn.Linear(PREFILTER_WIDTH, ERROR_CLASS_COUNT)

    def forward(self, windows: Tensor) -> Tensor:
        """Turns words of the shape [window, PREFILTER_WINDOW] into log odds, as [window, error class]."""
        inputs = functional.embedding(windows, self.vectors()).flatten(1)
        hidden = functional.hardtanh(self.layer(inputs), 0, PREFILTER_CEILING)
        return self.outputs(hidden)
