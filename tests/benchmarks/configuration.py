#!/usr/bin/env python3
"""Compare what a project's configuration means to Stet with what it means to the project's own checker.

  configuration.py PEER:REPOSITORY...      PEER is typos, codespell or cspell

Each tool runs on a copy of HEAD with and without the configuration. Of the places that both report without it, Stet
should leave those that the peer then leaves, and report the rest. A project that runs a checker has few typos left,
so some are planted in it too, and counted apart. The peers come from PATH, and Stet from $STET or build/stet.
Needs PyYAML.
"""
import collections
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

STET = os.environ.get("STET", str(Path(__file__).resolve().parents[2] / "build/stet"))
HOOKS = ".pre-commit-config.yaml"
PLANTED = ["recieve", "seperate", "definately", "neccessary", "occured"]
PLANTED_FILES = 200
OWN_FILES = {"typos": r"(typos\.toml|(^|/)\.ignore)$", "codespell": r"codespellrc$",
             "cspell": r"(?i)cspell(\.config)?\.(jsonc?|ya?ml|toml|[cm]?[jt]s)$"}
SECTIONS = {"typos": r"(tool|metadata)\.typos", "codespell": r"\[(tool\.)?codespell", "cspell": r'"cspell":\s*\{'}
SHARED_FILES = r"(^|/)(pyproject\.toml|Cargo\.toml|setup\.cfg|package\.json)$"
# Lines that would make a peer correct the files, or download a list.
SIDE_EFFECTS = rb"(?m)^(write-changes\b|(?!.*schema).*https?://\S+\.(json|ya?ml|txt)\b).*"


def output_of(command, folder):
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace").stdout


def configures(peer, folder, path):
    """Returns whether the file holds settings for the peer."""
    if re.search(SHARED_FILES, path):
        return re.search(SECTIONS[peer], (folder / path).read_text(errors="replace"))
    return re.search(OWN_FILES[peer], path)


def plant(folder, paths):
    """Puts a typo between two words, on up to three lines of some files."""
    chance = random.Random(1)
    places = set()
    for path in chance.sample(paths, min(len(paths), PLANTED_FILES)):
        lines = (folder / path).read_bytes().split(b"\n")
        gaps = [(i, gap.end()) for i, line in enumerate(lines) if (gap := re.search(rb" [a-z]+ (?=[a-z]+ )", line))]
        for i, offset in chance.sample(gaps, min(len(gaps), 3)):
            word = chance.choice(PLANTED)
            lines[i] = lines[i][:offset] + word.encode() + b" " + lines[i][offset:]
            places.add((path, i + 1, word))
        (folder / path).write_bytes(b"\n".join(lines))
    return places


def hook_of(peer, folder):
    """Returns the project's pre-commit configuration with only the peer's hook, or None if it has no such hook."""
    settings = yaml.safe_load((folder / HOOKS).read_text()) if (folder / HOOKS).exists() else {"repos": []}
    for repository in settings["repos"]:
        for hook in repository["hooks"]:
            if hook["id"] == peer:
                return settings | {"repos": [repository | {"hooks": [hook]}]}
    return None


def as_hook(settings, paths):
    """Returns the arguments and the files that pre-commit would give."""
    hook = settings["repos"][0]["hooks"][0]
    arguments = [str(argument) for argument in hook.get("args", []) if argument not in ("-w", "--write-changes")]
    for part in (settings, hook):
        included, excluded = part.get("files", ""), part.get("exclude", "^$")
        paths = [path for path in paths if re.search(included, path) and not re.search(excluded, path)]
    return arguments, paths


def peer_places(peer, folder, arguments, paths, walks):
    """Returns the path, line and word of each place that the peer reports.

    With `walks`, typos and codespell find the files themselves, as they do without a hook.
    """
    command = {"typos": ["typos", "--format", "brief", "--force-exclude", "--hidden"],
               "codespell": ["codespell", "--check-hidden"],
               "cspell": ["cspell", "--no-progress", "--no-summary", "--no-color", "--no-cache", "--dot"]}[peer]
    if peer == "cspell" and arguments[-1:] != ["--files"]:
        arguments = arguments + ["--file"]
    report = output_of(command + arguments + ([] if walks and peer != "cspell" else paths), folder)
    form = {"typos": r"(\d+):\d+: (?:error: )?`(.*?)`",
            "codespell": r"(\d+): (\S+) ==>",
            "cspell": r"(\d+):\d+ - .*? \((.*?)\)"}[peer]
    return {(path, int(line), word.lower()) for path, line, word in re.findall(r"(?m)^(?:\./)?(.*?):" + form, report)}


def stet_places(folder):
    """Returns the kind of warning of each place that Stet reports, by its path, line and word."""
    subprocess.run(["git", "add", "-Af"], cwd=folder, check=True, capture_output=True)
    findings = map(json.loads, output_of([STET, "scan", "--format", "json"], folder).splitlines())
    in_files = (finding for finding in findings if finding["context"] != "filename")
    return {(each["path"], each["line"], each["typo"].lower()): each["warning_kind"] for each in in_files}


def copy_head(repository, folder):
    """Copies the files of HEAD into the folder, but for those that a partial clone lacks."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {"GIT_INDEX_FILE": f"{scratch}/index", "GIT_WORK_TREE": str(folder),
                                    "GIT_NO_LAZY_FETCH": "1"}
        subprocess.run(["git", "-C", repository, "read-tree", "HEAD"], env=environment, check=True)
        subprocess.run(["git", "-C", repository, "checkout-index", "-a"], env=environment, capture_output=True)


def compare(peer, repository, folder, totals):
    """Prints each place on which Stet and the peer disagree. Returns the counts, and adds them to `totals`."""
    copy_head(repository, folder)
    paths = sorted(str(p.relative_to(folder)) for p in folder.rglob("*") if p.is_file() and not p.is_symlink())
    subprocess.run(["git", "init", "-q"], cwd=folder, check=True)
    hook = hook_of(peer, folder)
    own = {path: (folder / path).read_bytes() for path in paths if configures(peer, folder, path)}
    taken = {path for path in paths if path == HOOKS or any(configures(each, folder, path) for each in OWN_FILES)}
    for path in taken:
        (folder / path).unlink()
    paths = [path for path in paths if path not in taken]
    planted = plant(folder, paths)

    without = stet_places(folder)
    paths = sorted({path for path, _, _ in without})
    both = without.keys() & peer_places(peer, folder, [], paths, walks=False)

    for path, content in own.items():
        (folder / path).write_bytes(re.sub(SIDE_EFFECTS, b"", content))
    arguments = []
    if hook:
        (folder / HOOKS).write_text(yaml.safe_dump(hook))
        arguments, paths = as_hook(hook, paths)
    elif peer == "codespell" and (kept_apart := [path for path in own if re.match(r"\.[^/]+/", path)]):
        arguments = ["--config", kept_apart[0]]
    by_peer = peer_places(peer, folder, arguments, paths, walks=not hook)
    if both and not by_peer:
        print(f"    {peer} reports nothing: it may have failed to read the configuration.")
    by_stet = stet_places(folder)
    left_out = dict(line.split(": ", 1) for line in output_of([STET, "scan", "--left-out"], folder).splitlines())

    counts = collections.Counter()
    for place in sorted(both):
        path, line, word = place
        side = ("planted" if place in planted else "found", "reports" if place in by_peer else "leaves")
        agrees = (place in by_peer) == (place in by_stet)
        counts[side + ("all",)] += 1
        counts[side + ("agreed",)] += agrees
        if not agrees:
            hint = left_out.get(path) or by_stet.get(place) or ""
            print(f"    {peer} {side[1]} {path}:{line} {word}, and Stet does not. {hint}")
    totals.update(counts)
    return counts


def summary(counts):
    return "; ".join(f"{origin}, peer {action}: {counts[origin, action, 'agreed']} of {counts[origin, action, 'all']}"
                     for origin in ("found", "planted") for action in ("leaves", "reports"))


def main():
    if len(sys.argv) < 2 or any(argument.partition(":")[0] not in OWN_FILES for argument in sys.argv[1:]):
        sys.exit(__doc__)
    totals = collections.Counter()
    for argument in sys.argv[1:]:
        peer, _, repository = argument.partition(":")
        with tempfile.TemporaryDirectory() as folder:
            print(f"{argument}: {summary(compare(peer, repository, Path(folder), totals))}", flush=True)
    print(f"Stet agrees, in all: {summary(totals)}")


if __name__ == "__main__":
    main()
