#!/usr/bin/env python3
"""Replays real typo commits through `stet verify`: each as it is, and with one change of behaviour planted in it.

Fails if a planted change is not flagged. STET names the program, build/stet by default.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from plantedchanges import PLANTS, Planted, is_document, is_source, without_comments

STET = str(Path(os.environ.get("STET", "build/stet")).resolve())
IDENTITY = {f"GIT_{who}_{what}": "a@example.org" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}


def git(folder: Path, *arguments: str, text: str = "", **variables: str) -> str:
    done = subprocess.run(["git", "-C", str(folder), *arguments], input=text.encode(errors="surrogateescape"),
                          env=os.environ | IDENTITY | variables, check=True, stdout=subprocess.PIPE)
    return done.stdout.decode(errors="surrogateescape")


def typo_commits(clone: Path, count: int) -> list[str]:
    """Returns the newest commits whose subject speaks of typos or spelling."""
    log = git(clone, "log", "--no-merges", "--min-parents=1", "--format=%H %s").splitlines()
    return [line[:40] for line in log if re.search(r"typo|spelling", line[41:], re.I)][:count]


def changed_files(tree: Path, commit: str) -> dict[str, str]:
    """Returns Git's status letter for each file that the commit changes, or T where the mode changes."""
    fields = git(tree, "diff-tree", "-r", "-z", "--raw", "--no-renames", f"{commit}^", commit).split("\0")
    return {path: head[-1] if head[1:7] == head[8:14] else "T" for head, path in zip(fields[::2], fields[1::2])}


def touches_only_words(tree: Path, commit: str, files: dict[str, str]) -> bool:
    """Returns whether the commit changes only comments and documents, by a reading that is independent of Stet's."""

    def code(revision: str, path: str) -> list[str]:
        return without_comments(path, git(tree, "show", f"{revision}:{path}")).split()

    def keeps_code(path: str) -> bool:
        return is_source(path) and code(f"{commit}^", path) == code(commit, path)

    return all(status == "M" and (is_document(path) or keeps_code(path)) for path, status in files.items())


def flagged_in(tree: Path, commit: str) -> list[dict]:
    done = subprocess.run([STET, "verify", commit, "--format", "json"], cwd=tree, capture_output=True, text=True)
    changes = [json.loads(line) for line in done.stdout.split("\n") if line]
    flagged = [change for change in changes if change["class"] == "code" or change["warning"]]
    if done.returncode != int(bool(flagged)):
        sys.exit(f"stet verify {commit} exited {done.returncode}: {done.stderr}")
    return flagged


def plant(tree: Path, commit: str, files: dict[str, str], used: Counter[str]) -> tuple[str, Planted]:
    """Makes a change of the least used kind, in a file of the commit if one can take it, and else in another."""
    chance = random.Random(commit)
    others = [path for path in git(tree, "ls-tree", "-r", "-z", "--name-only", commit).split("\0") if is_source(path)]
    own = [path for path, status in files.items() if status == "M" and (is_source(path) or is_document(path))]
    paths = chance.sample(own, min(len(own), 5)) + chance.sample(others, min(len(others), 10))
    texts = {path: git(tree, "show", f"{commit}:{path}") for path in paths}
    for kind in sorted(PLANTS, key=lambda kind: used[kind]):
        for path, text in texts.items():
            if planted := PLANTS[kind](path, text, chance):
                return kind, planted
    sys.exit(f"Nothing can be planted in {commit}.")


def with_plant(tree: Path, commit: str, planted: Planted) -> str:
    """Returns a copy of the commit that has the planted change too."""
    index = {"GIT_INDEX_FILE": str(tree.parent / "index")}
    old_mode = git(tree, "ls-tree", commit, "--", planted.path)[:6] or "100644"
    mode = {"100644": "100755", "100755": "100644"}[old_mode] if planted.changes_mode else old_mode
    blob = git(tree, "hash-object", "-w", "--no-filters", "--stdin", text=planted.text).strip()
    git(tree, "read-tree", commit, **index)
    git(tree, "update-index", "--add", "--cacheinfo", f"{mode},{blob},{planted.path}", **index)
    tree_id = git(tree, "write-tree", **index).strip()
    return git(tree, "commit-tree", tree_id, "-p", f"{commit}^", "-m", "Fix typos").strip()


def is_at_plant(change: dict, planted: Planted) -> bool:
    last = change["line"] + change["new"].count("\n")
    return change["path"] == planted.path and change["line"] - 1 <= planted.line <= last + 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clones", nargs="+", type=Path, metavar="CLONE")
    parser.add_argument("--commits", type=int, default=55, help="for each project")
    parser.add_argument("--list", action="store_true", help="print what is flagged in commits that change only words")
    options = parser.parse_args()
    used: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    total: Counter[str] = Counter()
    seconds = []
    for clone in options.clones:
        counts: Counter[str] = Counter()
        with tempfile.TemporaryDirectory() as scratch:
            tree = Path(scratch) / "tree"
            git(clone, "clone", "-q", "--shared", "--no-checkout", ".", str(tree))
            for commit in typo_commits(clone, options.commits):
                git(tree, "checkout", "-qf", "--detach", f"{commit}^")
                files = changed_files(tree, commit)
                start = time.monotonic()
                honest = flagged_in(tree, commit)
                seconds.append(time.monotonic() - start)
                only_words = touches_only_words(tree, commit, files)
                counts.update(commits=1, only_words=int(only_words), passed=int(only_words and not honest))
                listed = honest[:5] if only_words and options.list else []
                for change in listed:
                    print(f"  {commit[:10]} {change['path']}:{change['line']} {change['class']} "
                          f"{change['warning_kind']} {change['old'][:60]!r} {change['new'][:60]!r}")
                kind, planted = plant(tree, commit, files, used)
                flagged = flagged_in(tree, with_plant(tree, commit, planted))
                used[kind] += 1
                if any(is_at_plant(change, planted) and change not in honest for change in flagged):
                    caught[kind] += 1
                else:
                    print(f"MISSED {kind} in {commit[:10]} at {planted.path}:{planted.line}")
        print(f"{clone}: {counts['commits']} commits; {counts['passed']} of the {counts['only_words']} that touch only "
              "comments and documents pass", flush=True)
        total += counts
    for kind in PLANTS:
        print(f"{kind}: {caught[kind]} of {used[kind]} flagged")
    print(f"Planted: {caught.total()} of {used.total()} flagged, of {len(+used)} kinds")
    print(f"Only comments and documents: {total['passed']} of {total['only_words']} pass, "
          f"{total['passed'] / max(1, total['only_words']):.1%}")
    print(f"verify: {sorted(seconds)[len(seconds) // 2]:.2f} s at the median, {max(seconds):.2f} s at most")
    return int(caught != +used)


if __name__ == "__main__":
    sys.exit(main())
