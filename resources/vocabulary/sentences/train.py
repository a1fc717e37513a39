"""Makes sentences.weights, on a CPU. It needs PyTorch 2.4 or later, and NumPy.

  train.py WORK_FOLDER

The corpus, the calibration's projects and each finished network are kept in the folder, so a run that was stopped goes on
from there. docs/sentence-model.md explains the method.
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
# The prefilter's budget, in ten-thousandths of all tokens: for each doubt while calibrating, and for all of them in a scan.
LOOSE_BUDGET = 100
BUDGET = 160


def build(*targets: str) -> None:
    for target in targets:
        subprocess.run([PROJECT / "dev", "build", target], check=True)


def read_corpus(work: Path) -> tuple[Words, Sentences]:
    if not (work / "tokens.bin").exists():
        projects = subprocess.check_output([sys.executable, HERE.with_name("corpus.py"), "sentences", work / "corpus"], text=True)
        build("stet-sentence-corpus")
        subprocess.run([PROJECT / "build/stet-sentence-corpus", work, *projects.splitlines()], check=True)
    return Words(work / "words.tsv"), Sentences(work / "tokens.bin")


def load_or_train(network: nn.Module, path: Path, train: Callable[[Callable[[int, Tensor], None]], None]) -> None:
    losses = []

    def report(step: int, loss: Tensor) -> None:
        losses.append(loss)
        if (step + 1) % 500 == 0:
            print(path.stem, step + 1, torch.stack(losses[-500:]).mean(0), flush=True)

    if not path.exists():
        train(report)
        torch.save(network.state_dict(), path)
    network.load_state_dict(torch.load(path))


def measure_tags(work: Path) -> calibrating.Tags:
    build("stet-measure")

    def measure(tree: Path) -> calibrating.Tags:
        return calibrating.tags_of(tree, subprocess.check_output([PROJECT / "build/stet-measure", "tags", tree], text=True))

    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        return calibrating.Tags(*map(torch.cat, zip(*pool.map(measure, calibrating.replayed(work / "calibration")))))


def main(work: Path) -> None:
    torch.set_num_threads(1)
    torch.manual_seed(1)
    words, sentences = read_corpus(work)
    tagger, prefilter = Tagger(words), Prefilter(words)
    load_or_train(tagger, work / "tagger.pt", lambda report: tagging.train(tagger, words, sentences, TAGGER_STEPS, report))
    load_or_train(prefilter, work / "prefilter.pt", lambda report: prefiltering.train(prefilter, words, sentences, PREFILTER_STEPS, report))

    # Stet itself weighs the tags that are calibrated, with the weights as it will have them.
    passing = prefiltering.doubts_passing(prefilter, sentences, torch.arange(1, LOOSE_BUDGET + 1) / 10_000)
    weights.write_networks(WEIGHTS, words, tagger, prefilter, passing[-1])
    tags = measure_tags(work)
    calibration = calibrating.fit(tags)
    weights.write_calibration(WEIGHTS, calibrating.doubts_from(tags, calibration.odds(tags.features), passing, BUDGET), *calibration)
    print(f"{len(tags.label)} tags, of which {int(tags.is_answer.sum())} are answers and {int((tags.label >= 0).sum())} labelled")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
