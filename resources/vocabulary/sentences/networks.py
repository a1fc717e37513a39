"""The two networks. languagemodel.cpp and prefilter.cpp run the same sums, and sentenceweights.h has the same sizes."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from text import CAPITAL_MARK, DOUBTS, FIRST_RARE_WORD, SHAPES, Words

WORD_WIDTH = 96
STATE_WIDTH = 128
JOINT_WIDTH = 256
INPUT_SIZE = 0.5

PREFILTER_REACH = 2
PREFILTER_WORD_WIDTH = 24
PREFILTER_WIDTH = 64
# What a byte of the prefilter's layer can hold.
PREFILTER_CEILING = 127 / 16


class Network(nn.Module):  # type: ignore[misc]
    """The type check runs without PyTorch, and so cannot see its base class."""


class WordVectors(Network):
    """A rare word is met too seldom to be learned alone, so its vector adds those of its stem and its shape."""

    def __init__(self, words: Words, width: int) -> None:
        super().__init__()
        self.words = words
        self.own = nn.Parameter(0.1 * torch.randn(len(words.texts), width))
        self.of_stem = nn.Parameter(0.1 * torch.randn(len(words.texts), width))
        self.of_shape = nn.Parameter(0.1 * torch.randn(SHAPES, width))
        rank = torch.arange(len(words.texts))
        self.has_shape = ((rank < SHAPES) | (rank >= FIRST_RARE_WORD))[:, None]

    def forward(self) -> Tensor:
        shapes = functional.embedding(self.words.shapes, self.of_shape) * self.has_shape
        return self.own + functional.embedding(self.words.stems, self.of_stem) + shapes


class Side(Network):
    """Reads a sentence from one end, and says after each token what it expects of the next place."""

    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(WORD_WIDTH, STATE_WIDTH)
        self.view = nn.Linear(WORD_WIDTH + STATE_WIDTH, 2 * JOINT_WIDTH)

    def forward(self, inputs: Tensor) -> Tensor:
        return self.view(torch.cat([inputs, self.lstm(inputs)[0]], dim=-1))


class Tagger(Network):
    """Scores the edit tags of each word and each gap, from all of the sentence before it and all after it.

    A tag's score is the logarithm of the chance that its word belongs there, less the cost of the slip. So one set of
    weights serves any list of tags, and also ranks the corrections of a misspelling.
    """

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.vectors = WordVectors(words, WORD_WIDTH)
        self.biases = nn.Parameter(torch.zeros(len(words.texts)))
        self.left, self.right = Side(), Side()
        self.joint = nn.Linear(JOINT_WIDTH, WORD_WIDTH)

    def views(self, tokens: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """What each side makes of each gap of the sentences, those at their ends too: [gap, sentence, unit]."""
        tokens = functional.pad(tokens, (1, 1)).T
        inputs = INPUT_SIZE * functional.rms_norm(functional.embedding(tokens % CAPITAL_MARK, vectors), [WORD_WIDTH])
        inputs = torch.cat([inputs[..., :-1], (tokens >= CAPITAL_MARK)[..., None]], dim=-1)
        return self.left(inputs[:-1]), self.right(inputs[1:].flip(0)).flip(0)

    def expect(self, both_views: Tensor) -> Tensor:
        gates, values = both_views.chunk(2, dim=-1)
        return self.joint(gates.relu() * values)


class Prefilter(Network):
    """Gives the log odds of each sort of slip in the middle of a few tokens.

    It has one layer, so that a scan can look up what each word adds to that.
    """

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.vectors = WordVectors(words, PREFILTER_WORD_WIDTH)
        self.layer = nn.Linear((2 * PREFILTER_REACH + 1) * PREFILTER_WORD_WIDTH, PREFILTER_WIDTH)
        self.outputs = nn.Linear(PREFILTER_WIDTH, DOUBTS)

    def forward(self, windows: Tensor) -> Tensor:
        inputs = functional.embedding(windows, self.vectors()).flatten(1)
        return self.outputs(functional.hardtanh(self.layer(inputs), 0, PREFILTER_CEILING))
