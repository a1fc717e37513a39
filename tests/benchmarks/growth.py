#!/usr/bin/env python3
"""Find the inputs on which Stet's time grows faster than they do.

  growth.py [N] [FILE_NAME|SHAPE...]

Lexers: repeats each construct of each lexer N (1,500) and 10 N times in one file, and compares the CPU times of the two
scans. Prints those that grow more than twentyfold, there and again at 4 N and 40 N.

Links, renames, commits and rebases: scans, commits and rebases each shape of shapes.py in the sizes N and 4 N. Prints
the CPU times of all, and marks those that grow more than sevenfold, there and again at 2 N and 8 N.

Exits with 1 if anything grows too fast. Stet comes from PATH or from $STET.
"""
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from replay import commit_all
from shapes import SHAPES, letters_of

STET = os.environ.get("STET", "stet")

TEXT = "we recieve part @ here"
# In a construct, `%` is a sentence with a typo and `~` a misspelled name, each varied by the repeat. Doubled, they
# stand for themselves. `@` after a letter or as a word is the number of the repeat. Many constructs are left open on
# purpose.
BRACES = ["// %", "/* % */", "/* %", 'f("%");', '"%', "int ~ = 1;", "{ ~;", "f(~,",
          "/** @param ~ % */\nvoid f(int a);"]
CONSTRUCTS = {
    "a.c": [*BRACES, "#define ~ a ## b \\", "#if ~", '"% " \\', 'R"x(%', "struct ~ {", "int ~(void) { return 1; }"],
    "a.cpp": ["template<class ~>", "namespace ~ {", "class ~ : public B { int ~; };", "a << \"%\" <<"],
    "a.go": [*BRACES, "`%", "// ~ %\nfunc F@() {}", "func f() { ~ := 1 }"],
    "a.rs": [*BRACES, 'println!("% {~}");', 'r#"%', "#[derive(~)]", "/// `~` %", "let ~ = 1;"],
    "A.java": [*BRACES, '"""\n%', "@~ private int ~;", "/** {@code ~ %"],
    "a.js": [*BRACES, "`% ${~}`", "`% ${", "/%/;", "<a b=\"%\">%", "const ~ = () => {"],
    "a.cs": [*BRACES, '$"% {~}"', '@"%', "/// <summary>%"],
    "a.kt": [*BRACES, '"% ${~}"', '"""%'],
    "a.scala": [*BRACES, 's"% ${~}"'],
    "a.php": ["<?php // % ?>", "<?php $a = <<<E\n%", "<p>%</p>"],
    "a.py": ["# %", 'f("%")', '"""%"""', '"""%', 'f"% {~}"', "def ~(a, ~):\n    pass", "~ = [",
             "class ~(B):\n    ~ = 1"],
    "a.rb": ["# %", '"% #{~}"', "a = <<~~E\n%", "=begin\n%", "%%w[%"],
    "a.sh": ["# %", 'echo "%"', "cat <<E\n%", "~=${a:-b}", 'echo "$(%'],
    "CMakeLists.txt": ["# %", 'message("%")', "set(~ 1)", "#[[ %"],
    "Makefile": ["# %", "~ = a \\"],
    "a.yml": ["# %", "~: %", "a@: |\n  %", '- "%'],
    "a.json": ['{"~": "%"},', '["%",'],
    "a.toml": ["# %", '~ = "%"', "[~]"],
    "a.md": ["%", "[%]", "[%", "[%](#a@)", "# %", "`% ", "```\n%", "<a b=\"%", "> - %", "*%", "| % |"],
    "a.mdx": ["{%", "<A>%"],
    "a.rst": ["%", "%\n====", "`%`_", ":ref:`%", ".. note:: %", "%::\n\n  a"],
    "a.tex": ["%", "\\emph{%", "$%", "\\begin{a} %"],
    "a.html": ["<p>%", "<!-- %", '<a title="%">', "<script>// %", "<p>{{ ~ }} %"],
    "a.org": ["* %", "#+begin_src\n%", "[[%"],
    "a.typ": ["= %", "#f(%", "$%"],
    "a.adoc": ["== %", "----\n%", "<<%"],
    "a.1": [".B %", "\\fI%"],
    "a.feature": ["Given %"],
    "a.ipynb": ['{"cell_type": "markdown", "source": ["%\\n"]},'],
    "a.lua": ["-- %", "--[[ %", "f([==[%", "local ~ = 1", "local function ~()"],
    "a.S": ["/* % */", "~: nop # %", '.ascii "%"'],
    "a.txt": ["%", "the the"],
    "tests/test_a.py": ['assert "%" in a', 'assert "we recieve part" in a', 'raise E("we recieve part")'],
}


def cpu_seconds_of(folder, *arguments):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([STET, *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode not in (0, 1):
        sys.exit(f"stet {' '.join(arguments)} ends with status {done.returncode}: {done.stderr}")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def seconds_for(folder, name, construct, count):
    """Returns the CPU time of a scan of a file that has the construct `count` times."""
    marks = {"%%": "%", "~~": "~", "%": TEXT, "~": "lenght_#"}
    line = re.sub(r"%%?|~~?", lambda mark: marks[mark[0]], construct) + "\n"
    pieces = re.split(r"(?<=\w)@|(?<= )@(?= )", line)
    text = "".join(str(i).join(pieces).replace("lenght_#", "lenght_" + letters_of(i % 50)) for i in range(count))
    (folder / name).write_text(text)
    return cpu_seconds_of(folder, "scan", "--no-cache")


def check_lexers(names, count):
    checked = too_fast = 0
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).touch()
            commit_all(folder)
            start = seconds_for(folder, name, "%", 1)
            for construct in CONSTRUCTS[name]:
                checked += 1
                large = seconds_for(folder, name, construct, 10 * count) - start
                # Below this, the ratio would be noise.
                if large < 0.4:
                    continue
                small = seconds_for(folder, name, construct, count) - start
                if large > 20 * small:
                    # Beside the time to start, the smaller scan is short. Real growth shows better in larger ones.
                    small, large = (seconds_for(folder, name, construct, n * count) - start for n in (4, 40))
                if large > 20 * small:
                    too_fast += 1
                    print(f"{name}: {construct!r}: {small:.2f} s, then {large:.2f} s", flush=True)
    print(f"{too_fast} of {checked} constructs grow faster than their input.")
    return too_fast


def seconds_of_steps(shape, count):
    """Returns the CPU times of a scan, of a commit of its fixes to a branch, and of that branch's rebase."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def git(*arguments):
            return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True).stdout

        for path, text in shape.files(count).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text)
        git("init", "-qb", "main")
        for setting in (("user.name", "Growth"), ("user.email", "growth@example.com"), ("gc.auto", "0")):
            git("config", *setting)
        commit_all(folder)
        seconds = {"scan": cpu_seconds_of(folder, "scan"),
                   "commit": cpu_seconds_of(folder, "fix", "--branch", "typos", *shape.options)}
        git("switch", "-q", "main")
        (folder / "upstream.txt").write_text("This is new.\n")
        commit_all(folder)
        git("switch", "-q", "typos")
        seconds["rebase"] = cpu_seconds_of(folder, "rebase", "main")
        # A step that refuses its work would be quick too.
        has_typo = git("grep", "-il", shape.typo, "HEAD") or shape.typo in git("ls-files")
        if has_typo or not git("ls-files", "upstream.txt"):
            sys.exit(f"{shape.files.__name__}: the rebased branch lacks fixes or its new base.")
        return seconds


def check_shapes(names, count):
    too_fast = 0
    for name in names:
        shape = SHAPES[name]
        start = seconds_of_steps(shape, 2)

        def steps_that_grow_too_fast(size):
            small, large = (seconds_of_steps(shape, n * size * shape.scale) for n in (1, 4))
            times = {step: (small[step] - start[step], large[step] - start[step]) for step in start}
            figures = [f"{step} {before:.2f} s to {after:.2f} s" for step, (before, after) in times.items()]
            print(f"{name}, {size * shape.scale} and four times as many:", ", ".join(figures), flush=True)
            # Below half a second, the ratio would be noise.
            return {step for step, (before, after) in times.items() if after > 0.5 and after > 7 * before}

        steps = steps_that_grow_too_fast(count)
        if steps:
            steps &= steps_that_grow_too_fast(2 * count)
        if steps:
            too_fast += 1
            print(f"{name}: too fast in {', '.join(sorted(steps))}")
    print(f"{too_fast} of {len(names)} shapes grow faster than their input.")
    return too_fast


def main(count="1500", *names):
    if unknown := set(names) - set(CONSTRUCTS) - set(SHAPES):
        sys.exit(f"Neither a file name nor a shape: {', '.join(sorted(unknown))}")
    lexers, shapes = ([name for name in known if name in names or not names] for known in (CONSTRUCTS, SHAPES))
    return int(check_lexers(lexers, int(count)) + check_shapes(shapes, int(count)) > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
