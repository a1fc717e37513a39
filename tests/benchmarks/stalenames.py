#!/usr/bin/env python3
"""Measure each form of stale name on planted ones.

  stalenames.py REPOSITORY...

In a copy of each repository, changes up to 200 names of each form in doc comments as a rename would have left them,
and counts those that Stet restores by default, and with `possible`. Stet comes from PATH or from $STET.
"""
import collections
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from planting import WORD, read_texts, write_texts

NAME = r"([a-z]\w{4,})"
C_LIKE = (".c", ".h", ".cc", ".cpp", ".java", ".js", ".ts", ".rs")
MOST_PLANTS_OF_FORM = 200
# Each form has the extensions of the files that use it, and a pattern whose first group is the name in a doc comment.
FORMS = {
    "Go's first word": ((".go",), r"^// (\w{5,}) .*\n(?://.*\n)*func (?:\(.*?\) )?\1\("),
    "@param": (C_LIKE, rf"^\s*(?:\*|///) [@\\]param(?:\[\w+\])? {NAME}\b"),
    ":param": ((".py",), rf"^\s*:param (?:\w+ )?{NAME}:"),
    "Args:": ((".py",), rf"^\s*(?:Args|Arguments):\n\s*{NAME}(?: \(.*?\))?:"),
    "backticks": (C_LIKE, rf"^\s*(?:\*|///) [^`\n]*`{NAME}`"),
}


def is_parameter_below(name, rest):
    """Returns whether the first declaration after the comment has the name among its parameters."""
    declaration = re.match(r".*\n(?:[ \t]*(?:/|\*|#\[).*\n)*[^;{(]*\(([^;{]*)", rest)
    return declaration and re.search(rf"\b{name}\b", declaration[1])


def stale_form_of(name, chance):
    """Returns a name from which this one could have been renamed."""
    parts = list(WORD.finditer(name))
    longer = name + ("Info" if name != name.lower() else "_info")
    other_number = name[:-1] if name.endswith("s") else name + "s"
    shorter = [name[:parts[-1].start()].rstrip("_")] if len(parts) > 2 else []
    return chance.choice([longer, other_number, *shorter])


def plant(texts, chance):
    """Changes the texts, at most once each. Returns the form and the right name by path and line."""
    plants = {}
    for form, (extensions, pattern) in FORMS.items():
        taken = {path for path, _ in plants}
        paths = [path for path in texts if path.endswith(extensions) and path not in taken]
        chance.shuffle(paths)
        for path in paths:
            text = texts[path]
            matches = [match for match in re.finditer(pattern, text, re.M)
                       if form != "backticks" or is_parameter_below(match[1], text[match.end():match.end() + 3000])]
            if not matches or len(plants) - len(taken) == MOST_PLANTS_OF_FORM:
                continue
            match = chance.choice(matches)
            name = match[1]
            stale = stale_form_of(name, chance)
            if not re.search(rf"\b{stale}\b", text):
                changed = text[:match.start(1)] + stale + text[match.end(1):]
                # A rename leaves every mention behind.
                texts[path] = changed.replace(f"`{name}`", f"`{stale}`")
                line = text.count("\n", 0, match.start(1)) + 1
                plants[path, line] = form, name
    return plants


def main(repositories):
    tiers = collections.defaultdict(collections.Counter)
    for repository in repositories:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(shutil.copytree(repository, Path(scratch, "copy"), symlinks=True))
            texts = read_texts(folder)
            plants = plant(texts, random.Random(1))
            write_texts(folder, texts)
            stet = os.environ.get("STET", "stet")
            scan = [stet, "scan", "--format", "json", "--kind=stale-name", "--confidence=possible"]
            findings = map(json.loads, subprocess.run(scan, cwd=folder, capture_output=True).stdout.splitlines())
            found = {(each["path"], each["line"], each["suggestions"][0]): each["confidence"] for each in findings}
        for (path, line), (form, name) in plants.items():
            tiers[form][found.get((path, line, name))] += 1
    for form, count in tiers.items():
        print(f"| {form} | {count.total()} | {count['likely']} | {count['likely'] + count['possible']} |")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
