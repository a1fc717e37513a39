"""Makes sentences.weights, on a CPU. It needs PyTorch 2.4 or later, and NumPy.

  train.py WORK_FOLDER

The corpus, the calibration's projects and each finished network are kept in the folder, so a run that was stopped goes
on from there. docs/sentence-model.md explains the method.
"""

import concurrent.futures
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

import calibrating
import prefiltering
import tagging
import weights
from networks import Prefilter, Tagger
from text import Sentences, Words

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[2]
WEIGHTS = HERE.with_name("sentences.weights")
TAGGER_STEPS = 14_000
PREFILTER_STEPS = 6_000
STEPS_PER_REPORT = 500
# The prefilter's budget is the share of all tokens that it may flag, in units of one ten-thousandth. Each error class
# has the loose budget while tags are gathered for the calibration. In a scan, all classes share the other one.
BUDGET_UNITS_IN_ALL = 10_000
LOOSE_BUDGET = 100
SCAN_BUDGET = 160

# A training calls this with the number and the loss of each step.
Report = Callable[[int, Tensor], None]


def build(target: str) -> None:
    subprocess.run([PROJECT / "dev", "build", target], check=True)


def read_corpus(work: Path) -> tuple[Words, Sentences]:
    """Downloads and tokenizes the corpus first, unless the work folder has the result."""
    if not (work / "tokens.bin").exists():
        downloader = HERE.with_name("corpus.py")
        projects = subprocess.check_output([sys.executable, downloader, "sentences", work / "corpus"], text=True)
        build("stet-sentence-corpus")
        subprocess.run([PROJECT / "build/stet-sentence-corpus", work, *projects.splitlines()], check=True)
    return Words(work / "words.tsv"), Sentences(work / "tokens.bin")


def load_or_train(network: nn.Module, path: Path, train: Callable[[Report], None]) -> None:
    """Loads the network's weights from `path`. If that file is missing, trains the network and saves it there first."""
    losses = []

    def report(step: int, loss: Tensor) -> None:
        losses.append(loss)
        if (step + 1) % STEPS_PER_REPORT == 0:
            print(path.stem, step + 1, torch.stack(losses[-STEPS_PER_REPORT:]).mean(0), flush=True)

    if not path.exists():
        train(report)
        torch.save(network.state_dict(), path)
    network.load_state_dict(torch.load(path))


def measure_tags(work: Path) -> calibrating.Tags:
    """Has Stet score the tags of all the calibration's projects, with the weights that were last written."""
    build("stet-measure")

    def measure(tree: Path) -> calibrating.Tags:
        measured = subprocess.check_output([PROJECT / "build/stet-measure", "tags", tree], text=True)
        return calibrating.tags_of(tree, measured)

    trees = calibrating.replayed_trees(work / "calibration")
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        tags_by_tree = list(pool.map(measure, trees))
    return calibrating.Tags(*map(torch.cat, zip(*tags_by_tree)))


def main(work: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(1)
    words, sentences = read_corpus(work)
    tagger = Tagger(words)
    prefilter = Prefilter(words)
    load_or_train(tagger, work / "tagger.pt",
                  lambda report: tagging.train(tagger, words, sentences, TAGGER_STEPS, report))
    load_or_train(prefilter, work / "prefilter.pt",
                  lambda report: prefiltering.train(prefilter, words, sentences, PREFILTER_STEPS, report))

    # The networks are written before the calibration, so that it learns from the scores that Stet itself computes.
    shares = torch.arange(1, LOOSE_BUDGET + 1) / BUDGET_UNITS_IN_ALL
    thresholds_by_units = prefiltering.thresholds_for_shares(prefilter, sentences, shares)
    loose_thresholds = thresholds_by_units[-1]
    weights.write_networks(WEIGHTS, words, tagger, prefilter, loose_thresholds)

    tags = measure_tags(work)
    calibration = calibrating.fit(tags)
    thresholds = calibrating.choose_thresholds(tags, calibration.odds(tags.features), thresholds_by_units, SCAN_BUDGET)
    weights.write_calibration(WEIGHTS, thresholds, *calibration)

    answer_count = int(tags.is_answer.sum())
    label_count = int((tags.label >= 0).sum())
    print(f"{len(tags.label)} tags, of which {answer_count} are answers and {label_count} labelled")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
