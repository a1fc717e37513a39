#!/usr/bin/env python3
"""Compare the kind of place that Stet sees with what each language's own tokenizer says.

  places.py [--plants N] [--seed N] FOLDER...

Copies source files from the folders, plants a misspelling in names, strings and comments, N times in all, tokenizes
the result with the language's own tools, and scans it. Exits with 1 if Stet calls a place in code a comment or prose.

C and C++ need clang, and the other languages their own programs: python3, ruby, php, go, java, and node with the
package typescript. A language whose program is missing is left out. Stet comes from PATH or from $STET.
"""
import argparse
import collections
import io
import itertools
import json
import math
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import tokenize
from pathlib import Path

from replay import commit_all

TYPO = "recieve"
TOKENIZERS = Path(__file__).resolve().parent / "tokenizers"
PLANTS_A_FILE = 30
# The raw tokens of C and Python include keywords. A file without its keywords would be in no language.
KEYWORDS = """alignas assert async auto await bool break case catch char class const constexpr continue decltype
default define defined delete double elif else endif enum error except explicit extern finally float friend from
global goto ifdef ifndef import include inline lambda long match namespace noexcept nonlocal operator override pass
pragma private protected public raise register return short signed sizeof static struct switch template throw typedef
typename undef union unsigned using virtual void volatile warning while with yield""".split()
WORD = re.compile(r"(?<![\w\\%])[a-z]{4,}(?!\w)")


def output_of(command):
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    return done.stdout + done.stderr


def line_starts(text):
    return [0, *(match.end() for match in re.finditer("\n", text))]


def clang_tokens(path, language):
    text = path.read_text()
    starts = line_starts(text)
    dump = output_of(["clang", "-cc1", "-x", language, "-dump-raw-tokens", str(path)])
    found = re.findall(r"(?ms)^(\w+) '.*?Loc=<[^>]*:(\d+):(\d+)>$", dump)
    offsets = [starts[int(line) - 1] + int(column) - 1 for _, line, column in found] + [len(text)]
    for (kind, line, _), (begin, end) in zip(found, itertools.pairwise(offsets)):
        # The raw lexer does not know that these directives take a file's name or a text.
        takes_text = re.match(r"\s*#\s*(include|import|error|warning)", text[starts[int(line) - 1]:begin])
        if kind == "comment" or kind.endswith("string_literal") or (kind == "raw_identifier" and not takes_text):
            yield begin, end, {"comment": "comment", "raw_identifier": "code"}.get(kind, "string")


def python_tokens(path):
    text = path.read_text()
    starts = line_starts(text)
    kinds = {"NAME": "code", "COMMENT": "comment", "STRING": "string", "FSTRING_MIDDLE": "string"}
    try:
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            # Before Python 3.12, an f-string with its code is one token.
            if tokenize.tok_name[token.type] in kinds and not re.match(r"(?i)r?fr?['\"]", token.string):
                begin, end = (starts[line - 1] + column for line, column in (token.start, token.end))
                yield begin, end, kinds[tokenize.tok_name[token.type]]
    except (tokenize.TokenError, SyntaxError):
        return


def each_by(function, *arguments):
    """Returns a tokenizer of several files that calls the function for each."""
    return lambda paths: {path: list(function(path, *arguments)) for path in paths}


def all_by(*command):
    """Returns a tokenizer of several files that runs the command once for all.

    The command prints a line for each token: its file, where it begins and ends, and its kind.
    """
    def tokens_of(paths):
        tokens = collections.defaultdict(list)
        output = output_of([*command, *map(str, paths)])
        for path, begin, end, kind in re.findall(r"(?m)^(\S+) (\d+) (\d+) (\w+)$", output):
            tokens[Path(path)].append((int(begin), int(end), kind))
        return tokens
    return tokens_of


JAVAC_PACKAGES = "parser", "util", "file"
JAVA = ["java", *(f"--add-exports=jdk.compiler/com.sun.tools.javac.{part}=ALL-UNNAMED" for part in JAVAC_PACKAGES)]
TYPESCRIPT = all_by("node", TOKENIZERS / "tokens.js")
# Each extension has the program that it needs, and a function that gives the tokens of several files by their paths.
LANGUAGES = {
    "c": ("clang", each_by(clang_tokens, "c")),
    "h": ("clang", each_by(clang_tokens, "c++")),
    "cc": ("clang", each_by(clang_tokens, "c++")),
    "py": ("python3", each_by(python_tokens)),
    "rb": ("ruby", all_by("ruby", TOKENIZERS / "tokens.rb")),
    "php": ("php", all_by("php", TOKENIZERS / "tokens.php")),
    "go": ("go", all_by("go", "run", TOKENIZERS / "tokens.go", "--")),
    "java": ("java", all_by(*JAVA, TOKENIZERS / "Tokens.java")),
    "js": ("node", TYPESCRIPT),
    "ts": ("node", TYPESCRIPT),
    "tsx": ("node", TYPESCRIPT),
}


def plant(path, tokens, chance):
    """Replaces as many words by the typo in each kind of token, and returns how many those are in all."""
    text = path.read_text()
    by_kind = collections.defaultdict(list)
    for begin, end, kind in tokens:
        by_kind[kind] += [(begin + word.start(), begin + word.end()) for word in WORD.finditer(text[begin:end])]
    by_kind["code"] = [(begin, end) for begin, end in by_kind["code"] if text[begin:end] not in KEYWORDS]
    chosen = []
    for kind in sorted(by_kind):
        chosen += chance.sample(by_kind[kind], min(len(by_kind[kind]), PLANTS_A_FILE // 3))
    for begin, end in sorted(set(chosen), reverse=True):
        text = text[:begin] + TYPO + text[end:]
    path.write_text(text)
    return len(set(chosen))


def is_plain(path):
    """Returns whether offsets in bytes and in characters are the same in the file, and Stet checks all its lines."""
    if not path.is_file() or not 0 < path.stat().st_size < 100_000:
        return False
    content = path.read_bytes()
    longest_line = max(map(len, content.split(b"\n")))
    return content.isascii() and b"\r" not in content and TYPO.encode() not in content and longest_line < 1000


def planted_files(extension, sources, wanted, scratch, chance):
    """Copies files to `scratch` and plants typos in them, until there are `wanted` typos. Returns the copies."""
    tokens_of = LANGUAGES[extension][1]
    paths, count = [], 0
    sources = (source for source in chance.sample(sources, len(sources)) if is_plain(source))
    while count < wanted:
        batch_size = min(200, 1 + (wanted - count) // PLANTS_A_FILE)
        batch = list(itertools.islice(sources, batch_size))
        if not batch:
            break
        copies = [Path(shutil.copy(source, scratch / f"{number}.{extension}"))
                  for number, source in enumerate(batch, len(paths))]
        count += sum(plant(path, tokens, chance) for path, tokens in tokens_of(copies).items())
        paths += copies
    return paths


def contexts_in(scratch):
    (scratch / ".stet.toml").write_text(f'include = ["*"]\n[corrections]\n{TYPO} = "receive"\n')
    commit_all(scratch)
    command = [os.environ.get("STET", "stet"), "scan", "--no-cache", "--format", "json", "--confidence", "possible"]
    done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    findings = map(json.loads, done.stdout.splitlines())
    return {(f["path"], f["line"], f["column"]): f["context"] for f in findings if f["typo"] == TYPO}


def compare(extension, paths, contexts):
    """Counts the plants by the tokenizer's kind and Stet's, and prints those in code that Stet takes for text."""
    counts = collections.Counter()
    for path, tokens in LANGUAGES[extension][1](paths).items():
        text = path.read_text()
        for begin, end, kind in tokens:
            for word in re.finditer(TYPO, text[begin:end]):
                offset = begin + word.start()
                line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
                context = contexts.get((path.name, line, column), "unreported")
                counts[kind, context] += 1
                if kind == "code" and context in ("comment", "prose"):
                    print(f"{path.name}:{line}: code is called {context}: {text.splitlines()[line - 1].strip()}")
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--plants", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("folders", nargs="+", type=Path)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    sources = {extension: sorted(path for folder in arguments.folders for path in folder.rglob(f"*.{extension}"))
               for extension, (program, _) in LANGUAGES.items() if shutil.which(program)}
    # The languages with the fewest files go first, so that the others can make up for the plants that they lack.
    order = [extension for extension in sources if sources[extension]]
    order.sort(key=lambda extension: len(sources[extension]))
    total = collections.Counter()
    for done, extension in enumerate(order):
        with tempfile.TemporaryDirectory() as scratch:
            wanted = math.ceil((arguments.plants - total.total()) / (len(order) - done))
            paths = planted_files(extension, sources[extension], wanted, Path(scratch), chance)
            counts = compare(extension, paths, contexts_in(Path(scratch))) if paths else collections.Counter()
        total += counts
        figures = [f"{kind} as {context}: {count}" for (kind, context), count in sorted(counts.items())]
        print(f"{extension}: {counts.total()} plants;", ", ".join(figures), flush=True)
    wrong = total["code", "comment"] + total["code", "prose"]
    as_names = total["code", "identifier"]
    print(f"{total.total()} plants, {as_names} seen as names; {wrong} in code called a comment or prose")
    return int(wrong > 0 or not as_names)


if __name__ == "__main__":
    sys.exit(main())
