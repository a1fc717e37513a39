"""Writes sentences.weights, which has the layout of `SentenceWeights` in sentenceweights.h and is little-endian."""

from pathlib import Path

import torch
from torch import Tensor, nn

from networks import Prefilter, Side, Tagger
from text import ERROR_CLASS_COUNT, Words

SPELLING_BYTES = 20
FLOAT_BYTES = 4
TAG_FEATURE_COUNT = 39
CALIBRATION_WIDTH = 16
# The calibration network has a row with a bias for its linear term and for each hidden unit, and then a weight for
# each hidden unit. In `Calibration`, it follows the prefilter's thresholds.
CALIBRATION_NETWORK_FLOATS = (1 + CALIBRATION_WIDTH) * (TAG_FEATURE_COUNT + 1) + CALIBRATION_WIDTH
CALIBRATION_FLOATS = ERROR_CLASS_COUNT + CALIBRATION_NETWORK_FLOATS


def pack_floats(*tensors: Tensor) -> bytes:
    return b"".join(each.detach().numpy().astype("<f4").tobytes() for each in tensors)


def pack_quantized(rows: Tensor, biases: Tensor) -> bytes:
    """Packs weights of the shape [row, width] and biases of the shape [row] as a `QuantizedLayer`."""
    rows = rows.detach()
    scales = rows.abs().amax(dim=1) / 127
    quantized = (rows / scales[:, None]).round().to(torch.int8)
    return pack_floats(scales, biases) + bytes(quantized.numpy().tobytes())


def pack_layer(layer: nn.Linear) -> bytes:
    return pack_quantized(layer.weight, layer.bias)


def pack_side(side: Side) -> bytes:
    """Packs a `SideWeights`, in which the LSTM's weights for the input and for the state are one layer."""
    lstm = side.lstm
    rows = torch.cat([lstm.weight_ih_l0, lstm.weight_hh_l0], dim=1)
    biases = lstm.bias_ih_l0 + lstm.bias_hh_l0
    return pack_quantized(rows, biases) + pack_layer(side.view)


def write_networks(path: Path, words: Words, tagger: Tagger, prefilter: Prefilter, thresholds: Tensor) -> None:
    """Writes the whole file, with zeros for the calibration network. `thresholds` is [error class]."""
    spellings = [text.encode().ljust(SPELLING_BYTES, b"\0") for text in words.texts]
    path.write_bytes(b"".join([
        *spellings,
        pack_quantized(tagger.vectors(), tagger.biases),
        pack_side(tagger.left),
        pack_side(tagger.right),
        pack_layer(tagger.joint),
        pack_quantized(prefilter.vectors(), torch.zeros(len(words.texts))),
        pack_layer(prefilter.layer),
        pack_layer(prefilter.outputs),
        pack_floats(thresholds, torch.zeros(CALIBRATION_NETWORK_FLOATS)),
    ]))


def write_calibration(path: Path, *members: Tensor) -> None:
    """Replaces the `Calibration` at the end of the file. The tensors are that struct's members, in their order."""
    calibration = pack_floats(*members)
    if len(calibration) != FLOAT_BYTES * CALIBRATION_FLOATS:
        raise SystemExit("stet-measure gives another number of features than weights.py has")
    networks = path.read_bytes()[:-len(calibration)]
    path.write_bytes(networks + calibration)
