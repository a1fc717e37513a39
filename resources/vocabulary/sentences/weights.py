"""Writes sentences.weights, which is `SentenceWeights` of sentenceweights.h, in little-endian numbers."""

from pathlib import Path

import torch
from torch import Tensor, nn

from networks import Prefilter, Side, Tagger
from text import DOUBTS, Words

SPELLING_BYTES = 20
TAG_FEATURES = 39
CALIBRATION_WIDTH = 16
CALIBRATION_FLOATS = DOUBTS + (1 + CALIBRATION_WIDTH) * (TAG_FEATURES + 1) + CALIBRATION_WIDTH


def floats(*tensors: Tensor) -> bytes:
    return b"".join(each.detach().numpy().astype("<f4").tobytes() for each in tensors)


def quantized(rows: Tensor, biases: Tensor) -> bytes:
    scales = rows.detach().abs().amax(dim=1) / 127
    return floats(scales, biases) + bytes((rows.detach() / scales[:, None]).round().to(torch.int8).numpy().tobytes())


def of_layer(layer: nn.Linear) -> bytes:
    return quantized(layer.weight, layer.bias)


def of_side(side: Side) -> bytes:
    lstm = side.lstm
    return quantized(torch.cat([lstm.weight_ih_l0, lstm.weight_hh_l0], dim=1), lstm.bias_ih_l0 + lstm.bias_hh_l0) + of_layer(side.view)


def write_networks(path: Path, words: Words, tagger: Tagger, prefilter: Prefilter, doubts_from: Tensor) -> None:
    """With no calibration as yet, but for the prefilter's thresholds."""
    path.write_bytes(b"".join([
        *(text.encode().ljust(SPELLING_BYTES, b"\0") for text in words.texts),
        quantized(tagger.vectors(), tagger.biases), of_side(tagger.left), of_side(tagger.right), of_layer(tagger.joint),
        quantized(prefilter.vectors(), torch.zeros(len(words.texts))), of_layer(prefilter.layer), of_layer(prefilter.outputs),
        floats(doubts_from, torch.zeros(CALIBRATION_FLOATS - DOUBTS))]))


def write_calibration(path: Path, *tensors: Tensor) -> None:
    """The members of `Calibration`, in their order."""
    calibration = floats(*tensors)
    if len(calibration) != 4 * CALIBRATION_FLOATS:
        raise SystemExit("stet-measure gives another number of features than weights.py has")
    path.write_bytes(path.read_bytes()[:-len(calibration)] + calibration)
