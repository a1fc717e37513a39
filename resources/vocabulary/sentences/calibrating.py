"""Learns from real typo commits what the tagger's tags are worth, and how much doubt the prefilter has to have."""

import collections
import json
import math
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from text import DOUBTS
from weights import CALIBRATION_WIDTH

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[2]
# As edits.py cuts the lines of its answers.
TOKEN = re.compile(r"[A-Za-z_][A-Za-z0-9_]*(?:'[a-z]+)?|\d+|\S")
CONFUSIONS = 14
# Most real slips in a tree were never fixed. The share that was is learned for each sort of slip, from about this.
FIXED_SHARE = 0.1
PENALTY = 4
LOOK_AHEAD = 3


class Tags(NamedTuple):
    """What the tagger weighed in one project, a row for each distinct edit of a sentence."""

    features: Tensor
    is_answer: Tensor
    # 1 or 0 if labels.tsv has it, and else -1.
    label: Tensor
    doubts: Tensor
    prefilter_odds: Tensor


def replayed(folder: Path) -> list[Path]:
    """A tree of each project with its old mistakes put back, beside a file of the answers. Those that are there are kept."""
    folder.mkdir(exist_ok=True)
    trees = []
    for line in (HERE / "calibration.txt").read_text().splitlines():
        if line.startswith("#"):
            continue
        repository, revision = line.split()
        tree = folder / Path(repository).name
        trees.append(tree)
        if Path(f"{tree}.answers").exists():
            continue
        subprocess.run(["git", "clone", "--quiet", "--bare", f"https://github.com/{repository}", f"{tree}.git"], check=True)
        answers = subprocess.check_output([PROJECT / "tests/benchmarks/edits.py", "make", f"{tree}.git", revision, tree])
        Path(f"{tree}.answers").write_bytes(answers)
    return trees


def tags_of(tree: Path, measured: str) -> Tags:
    """`measured` is what `stet-measure tags` prints for the tree."""
    answers = collections.defaultdict(list)
    for answer in map(json.loads, Path(f"{tree}.answers").read_text().splitlines()):
        answers[answer["path"], answer["line"]].append(answer)
    labelled = (row.split("\t") for row in (HERE / "labels.tsv").read_text().splitlines())
    labels = {tuple(row[1:-1]): int(row[-1]) for row in labelled if row[0] == tree.name}
    rows: dict[object, list[float]] = {}
    for path, line, column, typed, meant, sentence, *numbers in (row.split("\t") for row in measured.splitlines()):
        start = int(column) - 1
        made = [answer["id"] for answer in answers[path, int(line)]
                if TOKEN.findall(answer["text"][:start] + meant + answer["text"][start + len(typed):]) == answer["fixed"]]
        # A pasted sentence counts once, as does a mistake that one commit fixed in many places.
        row = rows.setdefault(made[0] if made else (sentence, typed, meant), [bool(made), -1, *map(float, numbers)])
        row[1] = labels.get((path, line, column, meant), row[1])
    table = torch.tensor(list(rows.values()))
    return Tags(table[:, 4:], table[:, 0], table[:, 1], table[:, 2].long(), table[:, 3])


class Calibration(NamedTuple):
    """As in sentenceweights.h."""

    direct: Tensor
    hidden: Tensor
    of_hidden: Tensor

    def odds(self, features: Tensor) -> Tensor:
        inputs = functional.pad(features, (0, 1), value=1)
        return inputs @ self.direct + (inputs @ self.hidden.T).tanh() @ self.of_hidden


def fit(tags: Tags) -> Calibration:
    """The commits say which tags are better than others, and the labels how good that is."""
    chance = torch.Generator().manual_seed(1)
    width = tags.features.shape[1] + 1
    calibration = Calibration(*(
        (0.1 * torch.randn(shape, generator=chance)).requires_grad_() for shape in ([width], [CALIBRATION_WIDTH, width], [CALIBRATION_WIDTH])))
    fixed = torch.zeros(CONFUSIONS, requires_grad=True)
    is_labelled = tags.label >= 0
    optimiser = torch.optim.LBFGS([*calibration, fixed], max_iter=150, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        odds = calibration.odds(tags.features)
        chances = odds.sigmoid() * (tags.features[:, :CONFUSIONS] @ fixed + math.log(FIXED_SHARE)).sigmoid()
        of_labels = functional.binary_cross_entropy_with_logits(odds[is_labelled], tags.label[is_labelled], reduction="sum")
        sizes = 0.3 * calibration.direct[:-1].square().sum() + calibration.hidden.square().sum() + calibration.of_hidden.square().sum()
        total = functional.binary_cross_entropy(chances, tags.is_answer, reduction="sum") + of_labels + PENALTY * sizes + fixed.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return Calibration(*(each.detach() for each in calibration))


def doubts_from(tags: Tags, odds: Tensor, passing: Tensor, budget: int) -> Tensor:
    """Shares out the prefilter's budget among its doubts, so that it lets through as many of the best tags as it can.

    `passing[n]` has, for each doubt, the log odds that n + 1 units of the budget let through.
    """
    # A tag with no doubt of its own is weighed whatever the prefilter says.
    worth = (2 * odds).sigmoid() * (tags.prefilter_odds != 0)
    kept = torch.stack([torch.zeros(DOUBTS).index_add_(0, tags.doubts, worth * (tags.prefilter_odds > least[tags.doubts]))
                        for least in passing])
    units = torch.zeros(DOUBTS, dtype=torch.long)
    for _ in range(budget - DOUBTS):
        # Looking some units ahead evens out the chance in the counts.
        ahead = (units + LOOK_AHEAD).clamp(max=len(passing) - 1)
        units[(kept.gather(0, ahead[None]) - kept.gather(0, units[None])).argmax()] += 1
    return passing.gather(0, units[None])[0]
