#!/usr/bin/env python3
"""Measure false alarms on trees as they stand, with no typos put back.

  falsealarms.py vetoed CLONES [HALF [TOOL...]]   against the words that the projects' maintainers have vetoed
  falsealarms.py safe DIR...                      each distinct safe fix in one of its places, to read

A project that runs typos or codespell lists the words that only look like typos. `vetoed` takes those lists away,
and counts the listed words that each tool reports, and those that it would change unasked.

CLONES holds a clone of each repository in falsealarms.txt, under its name. HALF is tuning or held-out.
A tool's program comes from PATH, or from $TYPOS, $CODESPELL or $STET.
"""
import collections
import configparser
import contextlib
import io
import json
import re
import sys
import tempfile
import tomllib
from pathlib import Path

import replay

SETTINGS = re.compile(r"(^|/)([._]?typos\.toml|\.codespellrc|pyproject\.toml|setup\.cfg|\.pre-commit-config\.yaml)$")


def settings_in(file):
    """Returns the file's settings for typos and its settings for codespell."""
    if file.name == "pyproject.toml":
        tools = tomllib.loads(file.read_text()).get("tool", {})
        return tools.get("typos", {}), tools.get("codespell", {})
    if file.suffix == ".toml":
        return tomllib.loads(file.read_text()), {}
    parser = configparser.ConfigParser(interpolation=None)
    if file.suffix != ".yaml":
        parser.read(file)
    return {}, dict(parser["codespell"]) if "codespell" in parser else {}


def take_listed_words(file, root):
    """Yields the words that a file of settings lists, and removes the word lists that it names."""
    typos, codespell = settings_in(file)
    for key in ("extend-words", "extend-identifiers"):
        yield from (word for word, right in typos.get("default", {}).get(key, {}).items() if word == right)
    words = codespell.get("ignore-words-list", [])
    yield from re.findall(r"[\w']+", words) if isinstance(words, str) else words
    for name in codespell.get("ignore-words", "").split():
        yield from (root / name).read_text().split()
        (root / name).unlink()


def check_out_without_settings(clone, revision, root):
    """Checks out the revision, removes the checkers' settings, and returns the words that those listed.

    The words of settings deep in the tree do not count, since those belong to fixtures and vendored code.
    """
    replay.checkout(clone / ".git" if (clone / ".git").exists() else clone, revision, str(root))
    words = set()
    for path in filter(SETTINGS.search, replay.git(root / ".git", "ls-files").splitlines()):
        if path.count("/") <= 1:
            words.update(word.lower() for word in take_listed_words(root / path, root))
        (root / path).unlink()
    replay.commit_all(root)
    return words


def misspellings_found_by(tool, root):
    """Returns the misspellings that the tool shows by default."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        replay.run(tool, root, "likely")
    findings = map(json.loads, output.getvalue().splitlines())
    return [f for f in findings if f.get("kind", "misspelling") == "misspelling"]


def is_changed_unasked(finding):
    """Returns whether `stet fix` would change it, or a peer's -w, which takes every word with one correction."""
    if "context" not in finding:
        return len(list(filter(None, finding["suggestions"]))) == 1
    return finding["confidence"] == "sure" and not finding["warning"] and finding["context"] in ("comment", "prose")


def vetoed(clones, half="held-out", *tools):
    rows = [line.split() for line in Path(__file__).with_suffix(".txt").read_text().splitlines()]
    projects = [row[1:] for row in rows if row[0] == half]
    counts = {tool: collections.Counter() for tool in tools or ("stet", "typos", "codespell")}
    listed = 0
    for repository, revision in projects:
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch, "tree")
            words = check_out_without_settings(Path(clones, repository.split("/")[1]), revision, root)
            listed += len(words)
            for tool, count in counts.items():
                alarms = [f for f in misspellings_found_by(tool, root)
                          if f["typo"].lower() in words and not replay.NOT_OURS.search(f["path"])]
                count["reported"] += len({f["typo"].lower() for f in alarms})
                count["places"] += len(alarms)
                count["changed"] += len({f["typo"].lower() for f in alarms if is_changed_unasked(f)})
    print(f"{len(projects)} projects list {listed} words.\n")
    print("| Tool | Reported | Their places | Changed unasked |\n|---|--:|--:|--:|")
    for tool, count in counts.items():
        print(f"| {tool} | {count['reported']} | {count['places']} | {count['changed']} |")


def safe(*folders):
    for folder in folders:
        fixes = {(f["typo"].lower(), f["suggestions"][0].lower()): f
                 for f in reversed(misspellings_found_by("stet", folder)) if is_changed_unasked(f)}
        for f in reversed(fixes.values()):
            line = Path(folder, f["path"]).read_text(errors="replace").split("\n")[f["line"] - 1]
            around = " ".join(line[max(0, f["column"] - 30):f["column"] + len(f["typo"]) + 20].split())
            print(f["typo"], f["suggestions"][0], f"{f['path']}:{f['line']}", around, sep="\t")


if __name__ == "__main__":
    commands = {f.__name__: f for f in (vetoed, safe)}
    if len(sys.argv) < 3 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
