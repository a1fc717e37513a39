"""Learns from real typo commits how likely a tag is to mend a mistake, and chooses the prefilter's thresholds.

An *answer* is an edit that a project's contributors made in a typo commit. A *label* says whether a tag mends a real
mistake, fixed by anyone or not; labels.tsv has them for a sample of the tags.
"""

import collections
import json
import math
import re
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from text import ERROR_CLASS_COUNT
from weights import CALIBRATION_WIDTH

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[2]
# This cuts a line into tokens as edits.py does for its answers.
TOKEN = re.compile(r"[A-Za-z_][A-Za-z0-9_]*(?:'[a-z]+)?|\d+|\S")
# A tag's first features say which `Confusion` of confusions.h it is.
CONFUSION_COUNT = 14
# Most real slips in a tree were never fixed. The share that was is learned for each confusion, from about this.
FIXED_SHARE = 0.1
WEIGHT_PENALTY = 4
# The gain from more budget is judged over this many units, which evens out the noise in the counts.
LOOK_AHEAD = 3
UNLABELLED = -1


class Tags(NamedTuple):
    """The tags that the tagger has scored, one for each distinct edit of a sentence.

    `features` has the shape [tag, feature], and the other tensors have the shape [tag].
    """

    features: Tensor
    is_answer: Tensor
    # A label is 1 for a real mistake, 0 for a false alarm, or UNLABELLED.
    label: Tensor
    error_classes: Tensor
    prefilter_odds: Tensor


def replayed_trees(folder: Path) -> list[Path]:
    """Returns a tree of each project in calibration.txt, with its old mistakes put back.

    The answers of TREE are in the file TREE.answers. A project is only downloaded if `folder` lacks that file.
    """
    folder.mkdir(exist_ok=True)
    trees = []
    for line in (HERE / "calibration.txt").read_text().splitlines():
        if line.startswith("#"):
            continue
        repository, revision = line.split()
        tree = folder / Path(repository).name
        trees.append(tree)
        answers_file = Path(f"{tree}.answers")
        if answers_file.exists():
            continue
        clone = f"{tree}.git"
        subprocess.run(["git", "clone", "--quiet", "--bare", f"https://github.com/{repository}", clone], check=True)
        answers = subprocess.check_output([PROJECT / "tests/benchmarks/edits.py", "make", clone, revision, tree])
        answers_file.write_bytes(answers)
    return trees


def read_answers(tree: Path) -> dict[tuple[str, int], list[dict[str, Any]]]:
    """Returns the tree's answers by their path and line. Any other line has an empty list."""
    answers = collections.defaultdict(list)
    for answer in map(json.loads, Path(f"{tree}.answers").read_text().splitlines()):
        answers[answer["path"], answer["line"]].append(answer)
    return answers


def read_labels(project: str) -> dict[tuple[str, ...], int]:
    """Returns the project's labels by their path, line, column and correction."""
    rows = (line.split("\t") for line in (HERE / "labels.tsv").read_text().splitlines())
    return {tuple(row[1:-1]): int(row[-1]) for row in rows if row[0] == project}


def reproduces(answer: dict[str, Any], column: int, typed: str, meant: str) -> bool:
    """Returns whether replacing `typed` by `meant` at this column, counted from 1, makes the answer's fixed line."""
    start = column - 1
    edited = answer["text"][:start] + meant + answer["text"][start + len(typed):]
    return bool(TOKEN.findall(edited) == answer["fixed"])


def tags_of(tree: Path, measured: str) -> Tags:
    """Parses `measured`, which is what `stet-measure tags` prints for the tree, and adds the answers and labels."""
    answers = read_answers(tree)
    labels = read_labels(tree.name)
    # A row holds whether the tag is an answer, its label, its error class, the prefilter's log odds and its features.
    rows: dict[object, list[float]] = {}
    for record in measured.splitlines():
        path, line, column, typed, meant, sentence, *numbers = record.split("\t")
        answer_ids = [each["id"] for each in answers[path, int(line)] if reproduces(each, int(column), typed, meant)]
        # A pasted sentence counts once, as does a mistake that one commit fixed in many places.
        key = answer_ids[0] if answer_ids else (sentence, typed, meant)
        row = rows.setdefault(key, [bool(answer_ids), UNLABELLED, *map(float, numbers)])
        row[1] = labels.get((path, line, column, meant), row[1])
    table = torch.tensor(list(rows.values()))
    return Tags(is_answer=table[:, 0], label=table[:, 1], error_classes=table[:, 2].long(), prefilter_odds=table[:, 3],
                features=table[:, 4:])


class Calibration(NamedTuple):
    """The calibration network, as in sentenceweights.h.

    `direct` is [feature + 1], `hidden` is [unit, feature + 1] and `of_hidden` is [unit]. A row ends with its bias.
    """

    direct: Tensor
    hidden: Tensor
    of_hidden: Tensor

    def odds(self, features: Tensor) -> Tensor:
        """Turns features of the shape [tag, feature] into the log odds that each tag mends a real mistake."""
        inputs = functional.pad(features, (0, 1), value=1)
        linear_term = inputs @ self.direct
        hidden_units = (inputs @ self.hidden.T).tanh()
        return linear_term + hidden_units @ self.of_hidden

    def squared_weights(self) -> Tensor:
        """Returns the sum that is penalised against overfitting. The linear term counts less, and its bias not."""
        return 0.3 * self.direct[:-1].square().sum() + self.hidden.square().sum() + self.of_hidden.square().sum()


def fit(tags: Tags) -> Calibration:
    """Trains the calibration. The answers say which tags are better than others, and the labels how good that is."""
    generator = torch.Generator().manual_seed(1)

    def random_weights(*shape: int) -> Tensor:
        return (0.1 * torch.randn(shape, generator=generator)).requires_grad_()

    width = tags.features.shape[1] + 1
    calibration = Calibration(direct=random_weights(width), hidden=random_weights(CALIBRATION_WIDTH, width),
                              of_hidden=random_weights(CALIBRATION_WIDTH))
    # For each confusion, this shifts the log odds that a real mistake was fixed in a commit.
    fixed_offsets = torch.zeros(CONFUSION_COUNT, requires_grad=True)
    is_labelled = tags.label >= 0
    optimiser = torch.optim.LBFGS([*calibration, fixed_offsets], max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        odds = calibration.odds(tags.features)
        # A tag is an answer if its mistake is real and someone has also fixed it.
        real_chances = odds.sigmoid()
        fixed_chances = (tags.features[:, :CONFUSION_COUNT] @ fixed_offsets + math.log(FIXED_SHARE)).sigmoid()
        answer_chances = real_chances * fixed_chances
        label_loss = functional.binary_cross_entropy_with_logits(
            odds[is_labelled], tags.label[is_labelled], reduction="sum")
        squared_weights = calibration.squared_weights()
        answer_loss = functional.binary_cross_entropy(answer_chances, tags.is_answer, reduction="sum")
        total = answer_loss + label_loss + WEIGHT_PENALTY * squared_weights + fixed_offsets.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return Calibration(*(each.detach() for each in calibration))


def choose_thresholds(tags: Tags, odds: Tensor, thresholds_by_units: Tensor, budget: int) -> Tensor:
    """Returns the prefilter's threshold for each error class, so that as many good tags pass as the budget allows.

    `odds` has the calibrated log odds of each tag. `budget` is the number of units to share among the error classes.
    `thresholds_by_units` is [n, error class], and its row n has the thresholds that spend n + 1 units on a class.
    """
    # A tag without odds from the prefilter is scored whatever the thresholds are.
    worth = (2 * odds).sigmoid() * (tags.prefilter_odds != 0)

    def worth_passing(thresholds: Tensor) -> Tensor:
        passes = tags.prefilter_odds > thresholds[tags.error_classes]
        return torch.zeros(ERROR_CLASS_COUNT).index_add_(0, tags.error_classes, worth * passes)

    worth_by_units = torch.stack([worth_passing(thresholds) for thresholds in thresholds_by_units])
    # Each class starts in row zero, with one unit. Each further unit goes to the class that gains most.
    classes = torch.arange(ERROR_CLASS_COUNT)
    rows = torch.zeros(ERROR_CLASS_COUNT, dtype=torch.long)
    for _ in range(budget - ERROR_CLASS_COUNT):
        rows_ahead = (rows + LOOK_AHEAD).clamp(max=len(thresholds_by_units) - 1)
        gains = worth_by_units[rows_ahead, classes] - worth_by_units[rows, classes]
        gains[rows == len(thresholds_by_units) - 1] = -torch.inf  # Such a class has no looser threshold left.
        rows[gains.argmax()] += 1
    return thresholds_by_units[rows, classes]
