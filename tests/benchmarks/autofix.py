#!/usr/bin/env python3
"""Count what each tool's automatic fix changes in real Python projects.

  autofix.py [--list] REPOSITORY...      --list also prints each edit of a name or a string

Runs `stet fix`, `typos -w` and `codespell -w`, each on its own copy of HEAD without the checkers' settings. Python's
own tokenizer says whether an edit is in a name, a string, or a comment or docstring. An edit of a name or a string
changes the program, which need not be harm. The last row has the misspellings that Stet leaves for review.

A tool's program comes from PATH, or from $TYPOS, $CODESPELL or $STET.
"""
import argparse
import ast
import collections
import difflib
import io
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import tokenize
from pathlib import Path

import falsealarms
import replay

FIX_ARGUMENTS = {"stet": ["fix"], "typos": ["-w"], "codespell": ["-w"]}
DOCUMENTS = (".md", ".rst")
NAME, STRING, REMARK, OTHER, FILE_NAME = COLUMNS = (
    "Python names", "Python strings", "Comments, docstrings and documents", "Other files", "File names")
LEFT = "left by stet for review"


def text_of(file):
    return file.read_bytes().decode(errors="replace")


def python_spans(text):
    """Yields the start, end and class of each token. A position is a line from 1 and a column from 0."""
    bare_strings = {node.lineno for node in ast.walk(ast.parse(text))
                    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)}
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        is_docstring = token.type == tokenize.STRING and token.start[0] in bare_strings
        if is_docstring or token.type == tokenize.COMMENT:
            yield token.start, token.end, REMARK
        else:
            yield token.start, token.end, NAME if token.type == tokenize.NAME else STRING


def classes_of(path, text, positions):
    """Returns the column of the table for each position in a file."""
    if path.endswith(".py"):
        try:
            spans = list(python_spans(text))
        except SyntaxError:
            return [OTHER] * len(positions)
        return [next((kind for start, end, kind in spans if start <= at < end), OTHER) for at in positions]
    return [REMARK if path.endswith(DOCUMENTS) else OTHER] * len(positions)


def edits_between(old_text, new_text):
    """Yields the position, the old word and the new one. None of the tools adds or removes a line."""
    for number, lines in enumerate(zip(old_text.split("\n"), new_text.split("\n"), strict=True), 1):
        if lines[0] == lines[1]:
            continue
        old, new = (re.findall(r"\w+|\W", line) for line in lines)
        for action, start, end, new_start, new_end in difflib.SequenceMatcher(None, old, new, False).get_opcodes():
            if action == "replace" and re.search(r"\w", "".join(old[start:end])):
                yield (number, len("".join(old[:start]))), "".join(old[start:end]), "".join(new[new_start:new_end])


def tracked_paths(root):
    return filter(None, replay.git(root / ".git", "ls-files", "-z").split("\0"))


def check_out_without_settings(repository, root):
    """Checks out HEAD without the checkers' settings, which are made for one of the tools and would favour it."""
    replay.checkout(repository / ".git", "HEAD", str(root))
    for path in filter(falsealarms.SETTINGS.search, tracked_paths(root)):
        subprocess.run(["git", "rm", "-q", "--", path], cwd=root, check=True)


def count_edits(tool, original, fixed, is_listed):
    counts = collections.Counter()
    for path in tracked_paths(original):
        if (original / path).is_symlink():
            continue
        if not (fixed / path).exists():
            counts[FILE_NAME] += 1
            continue
        text = text_of(original / path)
        edits = list(edits_between(text, text_of(fixed / path)))
        kinds = classes_of(path, text, [edit[0] for edit in edits]) if edits else []
        for ((line, _), old, new), kind in zip(edits, kinds):
            counts[kind] += 1
            if is_listed and kind in (NAME, STRING):
                print(tool, kind, f"{path}:{line}", old, new, sep="\t")
    return counts


def count_left(fixed):
    counts, positions = collections.Counter(), collections.defaultdict(list)
    for finding in falsealarms.misspellings_found_by("stet", fixed):
        if finding["context"] == "filename":
            counts[FILE_NAME] += 1
        else:
            positions[finding["path"]].append((finding["line"], finding["column"] - 1))
    for path in positions:
        counts.update(classes_of(path, text_of(fixed / path), positions[path]))
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--list", action="store_true")
    parser.add_argument("repositories", nargs="+", type=Path, metavar="REPOSITORY")
    options = parser.parse_args()
    rows = {name: collections.Counter() for name in (*FIX_ARGUMENTS, LEFT)}
    for repository in options.repositories:
        with tempfile.TemporaryDirectory() as scratch:
            original = Path(scratch, "original")
            check_out_without_settings(repository, original)
            for tool, arguments in FIX_ARGUMENTS.items():
                fixed = Path(shutil.copytree(original, Path(scratch, tool), symlinks=True))
                program = shlex.split(os.environ.get(tool.upper(), tool))
                subprocess.run(program + arguments, cwd=fixed, capture_output=True)
                rows[tool] += count_edits(tool, original, fixed, options.list)
            rows[LEFT] += count_left(Path(scratch, "stet"))
    print(f"| Tool | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    for name, counts in rows.items():
        print(f"| {name} | {' | '.join(str(counts[column]) for column in COLUMNS)} |")


if __name__ == "__main__":
    main()
