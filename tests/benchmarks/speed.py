#!/usr/bin/env python3
"""Time Stet beside typos, and print the figures as a table.

  speed.py LARGE_REPOSITORY [SMALL_REPOSITORY...]

Builds Stet first. typos comes from PATH or $TYPOS. Runs alternate between the things compared, after one
that warms the file cache; each figure is the median of $RUNS runs (3). Linux only.

LARGE_REPOSITORY must have no uncommitted work: the benchmark gives it a word list and settings, as real projects have,
and edits, stages and commits there. It takes all that back.
"""
import collections
import contextlib
import hashlib
import itertools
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
WINDOW = [str(PROJECT / "build/stet-window-benchmark"), "-platform", "offscreen", "."]
TYPOS = [os.environ.get("TYPOS", "typos"), "--format", "brief"]
RUNS = int(os.environ.get("RUNS", 3))
SETTINGS = {".stet-words.txt": "frobnitz\nquorblator\n", ".stet.toml": 'exclude = ["*.orig"]\n'}

Run = collections.namedtuple("Run", "seconds megabytes megabytes_read digest")


def run(command, folder, before=None, prepare=None):
    """Measures one run. `before` is called with the folder and is not timed; `prepare` runs in the child process."""
    if before:
        before(folder)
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
        status_for_typos = 2 if command[0] == TYPOS[0] else 1
        if child.returncode not in (0, status_for_typos):
            sys.exit(f"{command} ended with status {child.returncode} in {folder}")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, bytes_read / 1e6, hashlib.file_digest(output, "sha256").digest())


def compare(*jobs):
    """Returns the median run of each job. A job is a tuple of arguments for run()."""
    run(*jobs[0])
    rounds = [[run(*job) for job in jobs] for _ in range(RUNS)]
    return [sorted(runs)[RUNS // 2] for runs in zip(*rounds)]


def row(work, ours, theirs, unit="s"):
    digits = 2 if unit == "s" else 0
    print(f"| {work} | {ours:.{digits}f} {unit} | {theirs:.{digits}f} {unit} | {ours / theirs:.3f} |", flush=True)


def output_of(command, folder):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace").stdout


def tracked_files(folder):
    return output_of(["git", "ls-files", "-z"], folder).split("\0")[:-1]


def git(folder, *arguments):
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def forget_cache(folder):
    shutil.rmtree(folder / ".git/stet/cache", ignore_errors=True)


def megabytes_of(paths):
    return sum(path.lstat().st_size for path in paths) / 1e6


@contextlib.contextmanager
def settings_in(folder):
    missing = [name for name in SETTINGS if not (folder / name).exists()]
    try:
        for name in missing:
            (folder / name).write_text(SETTINGS[name])
        yield
    finally:
        for name in missing:
            (folder / name).unlink(missing_ok=True)


def first_scan(large):
    misspellings, stet, typos = compare(([*STET, "--kind", "misspelling"], large, forget_cache),
                                        (STET, large, forget_cache), (TYPOS, large))
    row("First scan, against typos", stet.seconds, typos.seconds)
    row("Its peak memory, against typos", stet.megabytes, typos.megabytes, "MB")
    row("Its bytes read, against typos", stet.megabytes_read, typos.megabytes_read, "MB")
    row("The cache, against the work tree", megabytes_of((large / ".git/stet/cache").iterdir()),
        megabytes_of(large / path for path in tracked_files(large)), "MB")
    row(f"First scan, `--kind misspelling` ({misspellings.megabytes:.0f} MB), against typos", misspellings.seconds,
        typos.seconds)
    return typos.seconds


def later_scans(large, typos_seconds):
    sources = [path for path in tracked_files(large) if path.endswith(".c")]
    chance, numbers = random.Random(1), itertools.count()

    def edit(paths):
        for path in paths:
            with open(large / path, "a") as file:
                file.write(f"/* We recieve {next(numbers)} more lines. */\n")

    def stage_one(_):
        git(large, "reset", "-q", "--hard")
        edit(one_file)
        git(large, "add", *one_file)

    def report(work, *job):
        (stet,) = compare(job)
        row(f"{work} ({stet.megabytes:.0f} MB), against typos", stet.seconds, typos_seconds)

    one_file = chance.sample(sources, 1)
    report("Again, after editing 10 files", STET, large, lambda _: edit(chance.sample(sources, 10)))
    git(large, "reset", "-q", "--hard")
    run(STET, large)
    report("`--staged`, with one changed file", [*STET, "--staged"], large, stage_one)
    report("One changed file, by its path", [*STET, *one_file], large, lambda _: edit(one_file))
    git(large, "reset", "-q", "--hard")
    branch = output_of(["git", "branch", "--show-current"], large).strip()
    start = [branch] if branch else ["--detach", output_of(["git", "rev-parse", "HEAD"], large).strip()]
    git(large, "switch", "-qc", "stet-benchmark")
    edit(chance.sample(sources, 1000))
    git(large, "commit", "-qam", "Edit")
    run(STET, large)
    report("After a switch that changes 1,000 files", STET, large, lambda _: git(large, "checkout", "-q", "-"))
    git(large, "switch", "-q", *start)
    git(large, "branch", "-qD", "stet-benchmark")
    report("Window, first time, until the keys work", [*WINDOW, "--first-words"], large, forget_cache)
    report("Window, first time, until the scan is done", WINDOW, large, forget_cache)
    report("Window, opened again, until the keys work", [*WINDOW, "--first-words"], large)
    report("Window, opened again, until the scan is done", WINDOW, large)


def small_repositories(folders):
    runs = [compare((STET, folder, forget_cache), (TYPOS, folder)) for folder in folders]
    row("First scans of the small repositories, against typos", *(sum(r.seconds for r in tool) for tool in zip(*runs)))


def scaling(large, scratch):
    tenth = scratch / "tenth"
    for path in tracked_files(large)[::10]:
        (tenth / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(large / path, tenth / path, follow_symlinks=False)
    commit_all(tenth)
    cores = sorted(os.sched_getaffinity(0))
    one, two, part = compare((STET, large, forget_cache, lambda: os.sched_setaffinity(0, cores[:1])),
                             (STET, large, forget_cache, lambda: os.sched_setaffinity(0, cores[:2])),
                             (STET, tenth, forget_cache, lambda: os.sched_setaffinity(0, cores[:2])))
    if one.digest != two.digest:
        sys.exit("The output depends on the number of threads.")
    row("One core, against two", one.seconds, two.seconds)
    row("All files, against every tenth: time", two.seconds, part.seconds)
    row("All files, against every tenth: memory", two.megabytes, part.megabytes, "MB")


def window_jobs(large):
    figures = json.loads(output_of([str(PROJECT / "build/stet-scan-benchmark"), str(large), "12"], large))
    if "preview" in figures:
        row("First words to review, against the whole scan", figures["preview"], figures["scan"])
    waits = [1000 * seconds for seconds in figures["cancels"].values()]
    median = statistics.median(waits)
    print(f"| Cancel at {len(waits)} moments: median, longest | {median:.0f} ms, {max(waits):.0f} ms | | |")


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
    (stet,) = compare((STET, folder, forget_cache, lambda: resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))))
    print(f"| Hostile repository in 4 GB of address space | {stet.seconds:.2f} s, {stet.megabytes:.0f} MB | | |")


def main(large, *small):
    if output_of(["git", "status", "--porcelain", "--untracked-files=no"], large):
        sys.exit(f"{large} has uncommitted work.")
    for target in ("stet", "stet-scan-benchmark", "stet-window-benchmark"):
        subprocess.run([PROJECT / "dev", "build", target], check=True, stdout=sys.stderr)
    print("| Work | Measured | Against | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch, settings_in(large):
        later_scans(large, first_scan(large))
        if small:
            small_repositories(small)
        scaling(large, Path(scratch))
        window_jobs(large)
        hostile_input(Path(scratch))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not all(map(os.path.isdir, sys.argv[1:])):
        sys.exit(__doc__)
    main(*(Path(folder).resolve() for folder in sys.argv[1:]))
