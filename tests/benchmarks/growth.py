#!/usr/bin/env python3
"""Find the constructs on which a scan grows faster than its input.

  growth.py [N] [FILE_NAME...]

Repeats each construct of each lexer N (1,500) and 10 N times in one file, and compares the CPU times of the two scans.
Prints those that grow more than twentyfold, there and again at 4 N and 40 N, and exits with 1 if there are any.
Stet comes from PATH or from $STET.
"""
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from replay import commit_all

TEXT = "we recieve part @ here"
# `%` is a sentence with a typo and `~` a misspelled name, each varied by the repeat; doubled, they stand for themselves.
# `@` after a letter or as a word is the number of the repeat. Many constructs are left open on purpose.
BRACES = ["// %", "/* % */", "/* %", 'f("%");', '"%', "int ~ = 1;", "{ ~;", "f(~,", "/** @param ~ % */\nvoid f(int a);"]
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
    "a.py": ["# %", 'f("%")', '"""%"""', '"""%', 'f"% {~}"', "def ~(a, ~):\n    pass", "~ = [", "class ~(B):\n    ~ = 1"],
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


def letters_of(number):
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


def seconds_for(folder, name, construct, count):
    marks = {"%%": "%", "~~": "~", "%": TEXT, "~": "lenght_#"}
    line = re.sub(r"%%?|~~?", lambda mark: marks[mark[0]], construct) + "\n"
    pieces = re.split(r"(?<=\w)@|(?<= )@(?= )", line)
    text = "".join(str(i).join(pieces).replace("lenght_#", "lenght_" + letters_of(i % 50)) for i in range(count))
    (folder / name).write_text(text)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([os.environ.get("STET", "stet"), "scan", "--no-cache"], cwd=folder, stdout=subprocess.DEVNULL)
    if done.returncode not in (0, 1):
        sys.exit(f"{name}: {construct!r} ends Stet with status {done.returncode}")
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main(count="1500", *names):
    checked = too_fast = 0
    for name in names or CONSTRUCTS:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).touch()
            commit_all(folder)
            start = seconds_for(folder, name, "%", 1)
            for construct in CONSTRUCTS[name]:
                checked += 1
                large = seconds_for(folder, name, construct, 10 * int(count)) - start
                # Below this, the ratio would be noise.
                if large < 0.4:
                    continue
                small = seconds_for(folder, name, construct, int(count)) - start
                if large > 20 * small:
                    # Beside the time to start, the smaller scan is short. Real growth shows better in larger ones.
                    small, large = (seconds_for(folder, name, construct, n * int(count)) - start for n in (4, 40))
                if large > 20 * small:
                    too_fast += 1
                    print(f"{name}: {construct!r}: {small:.2f} s, then {large:.2f} s", flush=True)
    print(f"{too_fast} of {checked} constructs grow faster than their input.")
    return int(too_fast > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
