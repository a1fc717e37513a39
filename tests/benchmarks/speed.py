#!/usr/bin/env python3
"""Time Stet beside typos, and print the figures as a table.

  speed.py LARGE_REPOSITORY [SMALL_REPOSITORY...]

Builds Stet first. typos comes from PATH or $TYPOS. Runs alternate between the things compared, after one
that warms the file cache; each figure is the median of $RUNS runs (3). Linux only.
"""
import collections
import hashlib
import json
import os
import random
import resource
import shutil
import statistics
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from replay import commit_all

PROJECT = Path(__file__).resolve().parents[2]
STET = [str(PROJECT / "build/stet"), "scan", "--no-decisions"]
TYPOS = [os.environ.get("TYPOS", "typos"), "--format", "brief"]
RUNS = int(os.environ.get("RUNS", 3))

Run = collections.namedtuple("Run", "seconds megabytes megabytes_read digest")


def run(command, folder, prepare=None):
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL, preexec_fn=prepare)
        # The counters go when the process is reaped.
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
        seconds = time.perf_counter() - start
        bytes_read = int(Path(f"/proc/{child.pid}/io").read_text().split()[1])
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        # Each tool has its own status for "there are typos".
        if child.returncode not in (0, 2 if command[0] == TYPOS[0] else 1):
            sys.exit(f"{command} ended with status {child.returncode} in {folder}")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, bytes_read / 1e6, hashlib.file_digest(output, "sha256").digest())


def compare(*jobs):
    """The median run of each job, which is the arguments of run()."""
    run(*jobs[0])
    rounds = [[run(*job) for job in jobs] for _ in range(RUNS)]
    return [sorted(runs)[RUNS // 2] for runs in zip(*rounds)]


def row(work, ours, theirs, unit="s"):
    digits = 2 if unit == "s" else 0
    print(f"| {work} | {ours:.{digits}f} {unit} | {theirs:.{digits}f} {unit} | {ours / theirs:.2f} |", flush=True)


def output_of(command, folder):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace").stdout


def tracked_files(folder):
    return output_of(["git", "ls-files", "-z"], folder).split("\0")[:-1]


def beside_typos(large, scratch):
    left_out = [line.split(": ")[0] for line in output_of([*STET, "--left-out"], large).splitlines()
                if ": Line " not in line]
    config = scratch / "typos.toml"
    config.write_text("[files]\nextend-exclude = " + json.dumps(["/" + path for path in left_out]))
    stet, typos, narrowed = compare((STET, large), (TYPOS, large), ([*TYPOS, "--config", str(config)], large))
    row("Scan, against typos", stet.seconds, typos.seconds)
    row("Scan, against typos with Stet's exclusions", stet.seconds, narrowed.seconds)
    row("Peak memory, against typos", stet.megabytes, typos.megabytes, "MB")
    row("Bytes read, against typos", stet.megabytes_read, typos.megabytes_read, "MB")


def small_repositories(folders):
    runs = [compare((STET, folder), (TYPOS, folder)) for folder in folders]
    row("The small repositories in turn, against typos", *(sum(r.seconds for r in tool) for tool in zip(*runs)))


def scaling(large, scratch):
    tenth = scratch / "tenth"
    for path in tracked_files(large)[::10]:
        (tenth / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(large / path, tenth / path, follow_symlinks=False)
    commit_all(tenth)
    cores = sorted(os.sched_getaffinity(0))
    one, two, part = compare((STET, large, lambda: os.sched_setaffinity(0, cores[:1])),
                             (STET, large, lambda: os.sched_setaffinity(0, cores[:2])),
                             (STET, tenth, lambda: os.sched_setaffinity(0, cores[:2])))
    if one.digest != two.digest:
        sys.exit("The output depends on the number of threads.")
    row("One core, against two", one.seconds, two.seconds)
    row("All files, against every tenth: time", two.seconds, part.seconds)
    row("All files, against every tenth: memory", two.megabytes, part.megabytes, "MB")


def window_jobs(large):
    edited = next(path for path in tracked_files(large) if path.endswith(".c"))
    figures = json.loads(output_of([str(PROJECT / "build/stet-scan-benchmark"), str(large), edited, "12"], large))
    row("Rescan after a commit of 100 fixes, against the first scan", figures["rescanAfterCommit"], figures["scan"])
    row("Rescan after one edited comment, against the first scan", figures["rescan"], figures["scan"])
    row("Rescan after a new misspelled name, against the first scan", figures["rescanWithNewName"], figures["scan"])
    if "preview" in figures:
        row("First words to review, against the whole scan", figures["preview"], figures["scan"])
    waits = [1000 * seconds for seconds in figures["cancels"].values()]
    print(f"| Cancel at {len(waits)} moments: median, longest | {statistics.median(waits):.0f} ms, {max(waits):.0f} ms | | |")


def hostile_input(scratch):
    folder = scratch / "hostile"
    folder.mkdir()
    chance = random.Random(1)
    typo = "We recieve the parcel.\n"
    non_words = ("".join(chance.choices(string.ascii_lowercase, k=chance.randint(5, 12))) for _ in range(300_000))
    files = {
        "large.txt": "This is a plain line of text.\n" * 3_500_000,
        "line.md": "some words " * 460_000 + "\n" + typo,
        "word.md": "x" * 5_000_000 + "\n" + typo,
        "brackets.c": "([{\n" * 170_000 + "// " + typo + "int recieve_all;\n",
        "nonwords.md": "".join(word + (" " if i % 8 else "\n") for i, word in enumerate(non_words)) + "\n\n" + typo,
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    (folder / "random.c").write_bytes(chance.randbytes(5_000_000))
    commit_all(folder)
    if output_of(STET, folder).count("recieve -> receive") != 5:
        sys.exit("The hostile repository's real typos are not all reported.")
    (stet,) = compare((STET, folder, lambda: resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))))
    print(f"| Hostile repository in 4 GB of address space | {stet.seconds:.2f} s, {stet.megabytes:.0f} MB | | |")


def main(large, *small):
    for target in ("stet", "stet-scan-benchmark"):
        subprocess.run([PROJECT / "dev", "build", target], check=True, stdout=sys.stderr)
    print("| Work | Measured | Against | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        beside_typos(large, Path(scratch))
        if small:
            small_repositories(small)
        scaling(large, Path(scratch))
        window_jobs(large)
        hostile_input(Path(scratch))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not all(map(os.path.isdir, sys.argv[1:])):
        sys.exit(__doc__)
    main(*(Path(folder).resolve() for folder in sys.argv[1:]))
