#!/usr/bin/env python3
"""Test the promise that what carries no warning breaks nothing.

Plants misspellings consistently in a copy of a project, in names, messages and headings, so that it still builds
and passes its tests. Then accepts everything that Stet does not warn of, and builds, tests and checks the
documents' links again.

  planting.py PROJECT --misspellings FILE [--plants N] [--seed N] [--keep DIR] -- COMMAND...

PROJECT is a git work tree, COMMAND builds and tests it, and FILE is codespell's dictionary.txt. Stet comes from
PATH or from $STET. Exits with 1 if anything broke.
"""
import argparse
import collections
import dataclasses
import functools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
TEST = re.compile(r"(^|/)(tests?|testdata|spec)/|[_.]test\.|(^|/)test_|Test\.java$")
C_TYPE = r"(?:const )?(?!return|else|delete|case|new|throw)[A-Za-z][\w:<>]*[ *&]+"
# Each extension has a pattern for the declaration of a local or private name, and one for that of any other name.
DECLARATIONS = {
    "py": (r"^ {8,}([a-z]\w+) = .*[^,\n]$|(?:def |self\.|class )(_[A-Za-z]\w+[a-z])\b",
           r"(?:def|class) ([A-Za-z]\w+)"),
    "js": (r"^\s*(?:var|let|const|function) (\w+)", r"\.(\w+) = function"),
    "go": (r"^\t+(\w+) :=|^(?:func|var|const|type) (?:\(.*?\) )?([a-z]\w+)",
           r"^(?:func|type) (?:\(.*?\) )?([A-Z]\w+)"),
    "rs": (r"let (?:mut )?([a-z]\w+)|^\s*(?:fn|struct|const) (\w+)|^    (\w+): .*,$",
           r"pub (?:fn|struct|enum) (\w+)"),
    "java": (r"private [\w<>\[\], ]+ (\w+)|^ {8,}(?:final )?[\w<>\[\]]+ (\w+) =", r"public [\w<>\[\], ]+ (\w+)\("),
    "cpp": (rf"^ +{C_TYPE}(\w+)(?: =|;)|^static [\w:<>*& ]+ (\w+)\(", r"^[\w:<>*& ]+::(\w+)\("),
    "c": (rf"^\s+{C_TYPE}(\w+)(?: =|;)|^static [\w* ]+?\b(\w+)\(", r"^(?!static)\w[\w* ]+?\b(\w+)\("),
    "rb": (r"^\s+([a-z]\w+) = |@([a-z]\w+) =", r"(?:def|class|module) (?:self\.)?(\w+)"),
    "php": (r"^\s+\$(\w+) += |private (?:static )?(?:function |\$)(\w+)", r"public (?:static )?function (\w+)"),
}
SHARES = {"heading": 0.15, "message": 0.3, "other name": 0.1, "private name": 1}


@dataclasses.dataclass
class Plant:
    """One word of a name, message or heading, which is misspelled wherever the pattern matches."""

    kind: str
    # The last group that has matched is the word.
    pattern: re.Pattern
    word: str
    typo: str = ""


def run(command, folder):
    return subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True,
                          errors="replace")


def read_texts(folder):
    texts = {}
    for path in run(["git", "ls-files", "-z"], folder).stdout.split("\0")[:-1]:
        try:
            texts[path] = (folder / path).read_bytes().decode()
        except (UnicodeDecodeError, OSError):
            continue
    return texts


def write_texts(folder, texts):
    for path, text in texts.items():
        if (folder / path).read_bytes() != text.encode():
            (folder / path).write_bytes(text.encode())


def misspellings_in(path):
    by_word = collections.defaultdict(list)
    for typo, word in re.findall(r"^([a-z]{6,})->([a-z]{5,})$", Path(path).read_text(), re.M):
        if typo[0] == word[0] and abs(len(typo) - len(word)) <= 1:
            by_word[word].append(typo)
    return by_word


def headings_in(path, text):
    if path.endswith(".md"):
        return re.findall(r"^#+ +(.+?)\s*$", re.sub(r"(?ms)^```.*?^```", "", text), re.M)
    return re.findall(r"^(\w.+)\n[-=~^]{4,}$", text, re.M) if path.endswith(".rst") else []


def plant_in(kind, words, index):
    """Returns a plant that matches `words[index]` beside its neighbours, in any style of name, anchor or sentence."""
    gap = r"(?:[_-]?)" if kind.endswith("name") else r"[^\w\n]{1,3}"
    before, after = "".join(word + gap for word in words[:index]), "".join(gap + word for word in words[index + 1:])
    if kind == "message":
        before, after = f"(?:{words[index - 1]}{gap})", f"{gap}{words[index + 1]}"
        pattern = rf"(?i:{before}({words[index]})|\b({words[index]})(?={after}))\b"
    else:
        pattern = rf"(?i:{before}({words[index]}){after})(?![a-z])"
    start = r"(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))" if len(words) > 1 else r"\b"
    return Plant(kind, re.compile(start + pattern + ("" if len(words) > 1 else r"\b")), words[index].lower())


def candidates_in(texts):
    """Returns the words of each name, message and heading, by kind. Each maps to whether a test repeats it."""
    found = {kind: {} for kind in SHARES}
    in_tests = "\n".join(text for path, text in texts.items() if TEST.search(path)).lower()
    for path, text in texts.items():
        for heading in headings_in(path, text):
            if len(heading.split()) > 1 and re.fullmatch(r"[A-Za-z ,'-]+", heading):
                found["heading"][tuple(re.findall(r"[A-Za-z]+", heading))] = False
        extension = {"h": "cpp", "inl": "cpp"}.get(path.rpartition(".")[2], path.rpartition(".")[2])
        if extension not in DECLARATIONS:
            continue
        for kind, declaration in zip(("private name", "other name"), DECLARATIONS[extension]):
            for match in re.finditer(declaration, text, re.M):
                found[kind][tuple(WORD.findall(match[match.lastindex]))] = False
        code = "" if TEST.search(path) else re.sub(r'(?s:""".*?""")|(?m:^\s*(//|#|\*).*)', "", text)
        for _, literal in re.findall(r"""(["'])((?:\\.|(?!\1).)*)\1""", code):
            for phrase in re.findall(r"(?=\b([A-Za-z]+ [a-z]{5,} [a-z]+)\b)", literal):
                found["message"][tuple(phrase.split())] = phrase.lower() in in_tests
    return found


def choose(texts, by_word, chance):
    """Returns all possible plants by kind, each with a misspelling of its own that the project does not have."""
    everything = "\n".join(texts.values())
    taken = {word.lower() for word in WORD.findall(everything)}
    paths = re.sub("[_-]", "", " ".join(texts).lower())
    lines = [(line, line.lower()) for line in everything.split("\n")]
    lines_with = functools.cache(lambda word: "\n".join(line for line, lower in lines if word in lower))
    plants = collections.defaultdict(list)
    for kind, candidates in candidates_in(texts).items():
        for words in sorted(candidates, key=lambda words: (not candidates[words], chance.random())):
            usable = [i for i, word in enumerate(words) if set(by_word.get(word.lower(), ())) - taken]
            if not usable or (kind == "message" and 1 not in usable) or "".join(words).lower() in paths:
                continue
            plant = plant_in(kind, words, 1 if kind == "message" else chance.choice(usable))
            # A word that is all over the project is no slip.
            if 0 < len(plant.pattern.findall(lines_with(plant.word))) <= 40:
                plant.typo = chance.choice(sorted(set(by_word[plant.word]) - taken))
                taken.add(plant.typo)
                plants[kind].append(plant)
    return plants


def planted(texts, plants):
    """Returns the texts with the plants in them, and those plants that found a place."""
    texts = dict(texts)
    lower = {path: text.lower() for path, text in texts.items()}
    placed = []
    for plant in plants:
        def misspell(match, typo=plant.typo):
            word, start = match[match.lastindex], match.start(match.lastindex) - match.start()
            if word.isupper():
                typo = typo.upper()
            elif word[0].isupper():
                typo = typo.capitalize()
            return match[0][:start] + typo + match[0][start + len(word):]

        def misspell_line(line, plant=plant):
            return plant.pattern.sub(misspell, line) if plant.word in line.lower() else line

        changed = {path: "\n".join(map(misspell_line, text.split("\n")))
                   for path, text in texts.items() if plant.word in lower[path]}
        if any(text != texts[path] for path, text in changed.items()):
            placed.append(plant)
        texts.update(changed)
    return texts, placed


class Project:
    def __init__(self, folder, command):
        self.folder, self.command, self.original = folder, command, read_texts(folder)

    def failure(self):
        """Builds and tests the project. Returns the output if that fails, and else an empty string."""
        done = run(self.command, self.folder)
        return (done.stdout + done.stderr or "failed") if done.returncode else ""

    def failure_with(self, plants):
        write_texts(self.folder, planted(self.original, plants)[0])
        return self.failure()

    def harmless(self, known, plants):
        """Returns those of the plants that the project survives beside the known ones.

        It drops the plants whose typos a failure cites, and bisects if it cites none.
        """
        while plants and (output := self.failure_with(known + plants).lower()):
            cited = [plant for plant in plants if plant.typo in output]
            if not cited and len(plants) == 1:
                return []
            if not cited:
                first = self.harmless(known, plants[:len(plants) // 2])
                return first + self.harmless(known + first, plants[len(plants) // 2:])
            plants = [plant for plant in plants if plant not in cited]
        return plants

    def broken_links(self):
        """Returns the number of links to a heading or a label of the project that is not there."""
        texts = read_texts(self.folder)
        slug = lambda title: re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        targets = {slug(heading) for path, text in texts.items() for heading in headings_in(path, text)}
        documents = "\n".join(text for path, text in texts.items() if path.endswith((".md", ".rst")))
        targets |= {slug(label) for label in re.findall(r"(?m)^(?:\.\. _|\()(.+?)(?::|\)=)", documents)}
        links = re.findall(r"\]\([^):]*#([\w-]+)\)|[:{]ref[:}]`(?:[^`<]*<)?([^`>]+)>?`|`([^`<]+)`_\b", documents)
        return sum(slug("".join(link)) not in targets for link in links)


def accept_unwarned(folder):
    """Fixes every finding that has no warning, and returns all findings that had a suggestion."""
    stet = os.environ.get("STET", "stet")
    findings = [json.loads(line) for line in run([stet, "scan", "--format", "json"], folder).stdout.splitlines()]
    findings = [finding for finding in findings if finding["suggestions"]]
    names = [finding for finding in findings if finding["context"] in ("identifier", "filename")]
    renames = {finding["token"]: finding["token"] for finding in names}
    for finding in names:
        renames[finding["token"]] = renames[finding["token"]].replace(finding["typo"], finding["suggestions"][0])
    # --rename takes every rename of a name, so one warning rules the name out.
    warned = {finding["token"] for finding in names if finding["warning"]}
    options = [f"--rename={old}={new}" for old, new in renames.items() if old not in warned]
    if options and run([stet, "fix", *options], folder).returncode:
        for option in options:
            run([stet, "fix", option], folder)
    words = {finding["typo"] for finding in findings if finding not in names and not finding["warning"]}
    done = run([stet, "fix", *(f"--word={word}" for word in sorted(words))], folder)
    if done.returncode:
        sys.exit(done.stderr)
    return findings


def reason_left(typo, findings):
    """Returns the kind of warning that has kept the typo from being fixed, or "unreported"."""
    warned = (finding for finding in findings if finding["typo"].lower() == typo and finding["warning"])
    return next((finding["warning_kind"] for finding in warned), "unreported")


def measure(project, arguments):
    if failure := project.failure():
        sys.exit(f"The project fails before anything is planted:\n{failure[-2000:]}")
    candidates = choose(project.original, misspellings_in(arguments.misspellings), random.Random(arguments.seed))
    plants = []
    while len(plants) < arguments.plants and any(candidates.values()):
        missing, batch = arguments.plants - len(plants), []
        for kind, share in SHARES.items():
            wanted = round(share * missing * 1.3) + 2 if candidates["private name"] else missing
            # A batch has about 30% more than are missing, since some plants will break the project.
            room = missing * 13 // 10 + 4 - len(batch)
            count = min(wanted, len(candidates[kind]), room)
            batch += [candidates[kind].pop(0) for _ in range(count)]
        plants = planted(project.original, plants + project.harmless(plants, batch))[1]
    if failure := project.failure_with(plants):
        sys.exit(f"The project fails with its plants:\n{failure[-2000:]}")
    identity = ["-c", "user.name=Planter", "-c", "user.email=planter@example.org"]
    run(["git", *identity, "commit", "-am", "Plant"], project.folder)
    links_before = project.broken_links()

    findings = accept_unwarned(project.folder)
    failure, links_broken = project.failure(), project.broken_links() - links_before
    left = "\n".join(read_texts(project.folder).values()).lower()
    for kind in SHARES:
        ours = [plant for plant in plants if plant.kind == kind]
        unfixed = [plant.typo for plant in ours if plant.typo in left]
        causes = collections.Counter(reason_left(typo, findings) for typo in unfixed)
        fixed = len(ours) - len(unfixed)
        print(f"{kind}s: {fixed} of {len(ours)} fixed in every place; the rest: {dict(causes.most_common())}")
    outcome = "BROKE" if failure else "pass"
    print(f"{len(plants)} plants; build and tests {outcome}; {max(links_broken, 0)} links broke")
    print(failure[-3000:], end="")
    return int(bool(failure) or links_broken > 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("project")
    parser.add_argument("--misspellings", required=True)
    parser.add_argument("--plants", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", help="work in this new folder, and leave it")
    parser.add_argument("command", nargs="+")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(arguments.keep or scratch).resolve() / "project"
        shutil.copytree(arguments.project, folder, symlinks=True)
        return measure(Project(folder, arguments.command), arguments)


if __name__ == "__main__":
    sys.exit(main())
