"""Derives words.tsv, pairs.txt and model.txt from the corpus, which it downloads into the folder CORPUS.

  regenerate.py counts CORPUS            write words.tsv and pairs.txt
  regenerate.py model CORPUS             write model.txt; needs python3-sklearn

Each step first builds the program that it needs. docs/detection.md explains the method.
"""

import collections
import concurrent.futures
import itertools
import math
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from corpus import projects_for

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
HEADER = "# Written by regenerate.py from the projects in corpus.txt. Do not edit.\n"
FEWEST_PROJECTS_FOR_WORD = 3
FEWEST_PROJECTS_FOR_PAIR = 5
PLANTED_WEIGHT = 0.4


def measure(what: str, corpus: Path) -> Iterator[list[list[str]]]:
    """Yields the rows that stet-measure prints for each project."""
    subprocess.run([PROJECT / "dev", "build", "stet-measure"], check=True)

    def run(project: Path) -> str:
        return subprocess.check_output([PROJECT / "build/stet-measure", what, project], text=True)

    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for output in pool.map(run, projects_for("words", corpus)):
            yield [line.split("\t") for line in output.splitlines()]


def counts(corpus: Path) -> None:
    """Writes in how many projects and files each word, and each pair of neighbouring words, is used."""
    projects: collections.Counter[str] = collections.Counter()
    files: dict[str, float] = collections.defaultdict(float)
    for rows in measure("counts", corpus):
        for text, count in rows:
            projects[text] += 1
            # The count is damped, so that a licence header pasted into every file does not drown the rest.
            files[text] += min(int(count), 20 + int(count) ** 0.7)

    in_sentences: dict[str, float] = collections.defaultdict(float)
    followers = collections.defaultdict(list)
    for text, count_of_files in files.items():
        first, _, second = text.partition(" ")
        if second:
            in_sentences[first] += count_of_files / 2
            in_sentences[second] += count_of_files / 2
            if projects[text] >= FEWEST_PROJECTS_FOR_PAIR:
                # The level is negated so that the commonest followers sort first.
                level = round(2 * math.log2(count_of_files))
                followers[first].append((-level, second))

    with open(HERE / "words.tsv", "w") as out:
        out.write(HEADER + "# word, projects, files, uses in sentences\n")
        for word in sorted(text for text in projects if " " not in text):
            if projects[word] >= FEWEST_PROJECTS_FOR_WORD:
                out.write(f"{word}\t{projects[word]}\t{files[word]:.0f}\t{in_sentences[word]:.0f}\n")
    with open(HERE / "pairs.txt", "w") as out:
        out.write(HEADER + "# A word, then the words that follow it, each group after 2 log2(files).\n")
        for first in sorted(followers):
            groups = itertools.groupby(sorted(followers[first]), key=lambda pair: pair[0])
            fields = [" ".join([str(-negated), *(word for _, word in group)]) for negated, group in groups]
            print(first, *fields, file=out)


def weight_of_typo(features: dict[str, float]) -> float:
    """Returns how many unlisted typos one listed or planted typo stands for.

    The model only ever judges unlisted words, and the more projects share a typo, the surer it is
    to be listed. A short listed word outside a sentence is often no typo at all.
    """
    if features["Projects"] == 0:
        weight = 1.0
    elif features["Projects"] <= 5:
        weight = 0.15
    else:
        weight = 0.05
    if features["Length"] <= 5 and features["ShareInSentences"] == 0:
        weight *= 0.3
    return weight / max(1.0, features["Files"] / 3)


def tree_text(nodes: Any, names: list[str], index: int, offset: float) -> str:
    """Returns the subtree at `index` in preorder, with `offset` added to each leaf."""
    node = nodes[index]
    if node["is_leaf"]:
        return f"{node['value'] + offset:.3f}"
    branches = (tree_text(nodes, names, node[side], offset) for side in ("left", "right"))
    return " ".join([f"{names[node['feature_idx']]}<={node['num_threshold']:.4g}", *branches])


def training_row(project: int, names: list[str], fields: list[str]) -> list[float]:
    """Turns a candidate correction that stet-measure has printed into a row of the training table.

    The row holds the project's number, whether the word is a listed or planted typo, whether the candidate is its
    right correction, the row's weight, and then the features.
    """
    _word, _candidate, kind, is_right, *values = fields
    features = dict(zip(names, map(float, values)))
    # A scanned repository is not in the corpus, so a project must not count itself.
    other_projects = features["Projects"] if kind == "planted" else features["Projects"] - 1
    features["Projects"] = other_projects if other_projects >= FEWEST_PROJECTS_FOR_WORD else 0
    weight = 1.0 if kind == "unlisted" else weight_of_typo(features)
    if kind == "planted":
        weight *= PLANTED_WEIGHT
    return [project, kind != "unlisted", int(is_right), weight, *features.values()]


def model(corpus: Path) -> None:
    """Trains and writes the boosted trees that give the log odds that a candidate corrects an unlisted typo."""
    import numpy
    from sklearn.ensemble import HistGradientBoostingClassifier

    blocks = []
    for project, (heading, *rows) in enumerate(measure("evidence", corpus)):
        names = heading[4:]
        block = [training_row(project, names, fields) for fields in rows]
        if block:
            blocks.append(numpy.array(block, dtype=numpy.float32))
    table = numpy.concatenate(blocks)
    half = table[:, 0] % 2
    unlisted = table[:, 1] == 0
    label = table[:, 2]
    weights = table[:, 3]
    inputs = table[:, 4:]

    def fit(rows: Any, labels: Any, row_weights: Any, trees: int) -> Any:
        classifier = HistGradientBoostingClassifier(
            max_iter=trees, learning_rate=0.12, max_leaf_nodes=32, max_depth=8, min_samples_leaf=40,
            l2_regularization=5, early_stopping=False, random_state=1)
        return classifier.fit(rows, labels, sample_weight=row_weights)

    # Unlisted typos hide among the negatives, about as many as the weighted positives. So the odds
    # of "positive", from a model that has not seen the project, estimate the chance of "typo".
    chance = numpy.zeros(len(table))
    for held_out in (0, 1):
        seen = half != held_out
        first = fit(inputs[seen], label[seen], weights[seen], 120)
        chance[~seen] = numpy.exp(first.decision_function(inputs[~seen])).clip(0, 0.98)
    label = numpy.where(unlisted, chance, label)

    # The classifier takes no label between 0 and 1. So each row goes in as a negative, and one that may be a typo also
    # as a positive, with its weight divided between the two.
    may_be_typo = label > 0.002
    final_inputs = numpy.concatenate([inputs, inputs[may_be_typo]])
    final_labels = numpy.concatenate([numpy.zeros(len(table)), numpy.ones(may_be_typo.sum())])
    final_weights = numpy.concatenate([weights * (1 - label), (weights * label)[may_be_typo]]) + 1e-6
    final = fit(final_inputs, final_labels, final_weights, 160)

    with open(HERE / "model.txt", "w") as out:
        out.write(HEADER)
        out.write("# The features, then a tree a line, in preorder: feature<=threshold, or a leaf's log odds.\n")
        print(*names, file=out)
        for number, (tree,) in enumerate(final._predictors):
            offset = float(final._baseline_prediction.item()) if number == 0 else 0.0
            print(tree_text(tree.nodes, names, 0, offset), file=out)
    print(f"{len(table)} candidates, {int(table[:, 2].sum())} of them right")


if __name__ == "__main__":
    steps = {step.__name__: step for step in (counts, model)}
    if len(sys.argv) != 3 or sys.argv[1] not in steps:
        sys.exit(__doc__)
    steps[sys.argv[1]](Path(sys.argv[2]))
