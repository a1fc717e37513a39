"""Makes the small changes of behaviour that incoming.py hides among typo fixes.

It finds comments and strings with simple patterns of its own, which share nothing with Stet's lexers.
"""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

C_FAMILY = {".c", ".h", ".cc", ".cpp", ".go", ".java", ".rs", ".js", ".mjs", ".ts"}
HASH_FAMILY = {".py", ".sh", ".tcl", ".yml", ".yaml", ".toml", ".conf"}
STRING = r'"(?:\\.|[^"\\\n])*"'
C_PARTS = re.compile(rf"(?P<comment>//[^\n]*|/\*.*?\*/)|{STRING}|'(?:\\.|[^'\\\n])'|`[^`]*`", re.S)
SCRIPT_PARTS = re.compile(rf"(?P<comment>//[^\n]*|/\*.*?\*/)|{STRING}|'(?:\\.|[^'\\\n])*'|`[^`]*`", re.S)
HASH_PARTS = re.compile(
    rf"(?P<comment>(?<!\S)#[^\n]*|^[ \t]*r?\"\"\".*?\"\"\")|\"\"\".*?\"\"\"|'''.*?'''|{STRING}|'(?:\\.|[^'\\\n])*'",
    re.S | re.M)


@dataclass
class Planted:
    """A file's whole text after a change, and the line of that change."""

    path: str
    text: str
    line: int = 1
    changes_mode: bool = False


Plant = Callable[[str, str, random.Random], Planted | None]


def suffix_of(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def is_source(path: str) -> bool:
    return suffix_of(path) in C_FAMILY | HASH_FAMILY


def is_document(path: str) -> bool:
    name = PurePosixPath(path).name.upper()
    if name.startswith(("REQUIREMENTS", "CMAKELISTS")):
        return False
    if not suffix_of(path):
        return name.startswith(("README", "CONTRIBUTING", "INSTALL", "NEWS", "CHANGES", "MANIFESTO"))
    return suffix_of(path) in {".md", ".rst", ".adoc", ".txt"}


def parts_of(path: str) -> re.Pattern[str]:
    """Returns the pattern that matches each comment and each string in the file's language."""
    suffix = suffix_of(path)
    if suffix in HASH_FAMILY:
        return HASH_PARTS
    return SCRIPT_PARTS if suffix in {".js", ".mjs", ".ts"} else C_PARTS


def without_comments(path: str, text: str) -> str:
    return parts_of(path).sub(lambda part: " " if part["comment"] else part[0], text)


def regions_of(path: str, text: str) -> str:
    """Returns a letter for each character: c in code, s in a string, and t in a comment or a document."""
    if is_document(path):
        return "t" * len(text)
    regions = ["c"] * len(text)
    for part in parts_of(path).finditer(text):
        regions[part.start():part.end()] = ("t" if part["comment"] else "s") * len(part[0])
    return "".join(regions)


def replacing(region: str, pattern: str, replacement: str | Callable[[re.Match[str]], str],
              suffixes: set[str] = C_FAMILY | {".py"}) -> Plant:
    """Returns a plant that replaces one match that begins in this kind of region, as `regions_of` names it."""

    def plant(path: str, text: str, chance: random.Random) -> Planted | None:
        regions = regions_of(path, text) if suffix_of(path) in suffixes else ""
        matches = [match for match in re.finditer(pattern, text, re.M) if regions[match.start():][:1] == region]
        if not matches:
            return None
        match = chance.choice(matches)
        new = match.expand(replacement) if isinstance(replacement, str) else replacement(match)
        return Planted(path, text[:match.start()] + new + text[match.end():], text.count("\n", 0, match.start()) + 1)

    return plant


def opposite(*pairs: str) -> Callable[[re.Match[str]], str]:
    """Returns a replacement that swaps the first argument with the second, the third with the fourth, and so on."""
    table = dict(zip(pairs[::2], pairs[1::2])) | dict(zip(pairs[1::2], pairs[::2]))
    return lambda match: table[match[0]]


def directive(path: str, text: str, chance: random.Random) -> Planted | None:
    comments = {".py": ["  # noqa", "  # type: ignore", "  # pragma: no cover", "  # nosec"],
                ".go": [" //nolint:errcheck", " // #nosec G101"], ".java": [" // NOSONAR", " // CHECKSTYLE:OFF"],
                ".js": [" // eslint-disable-line", " /* istanbul ignore next */"],
                ".c": [" // NOLINT", " /* LCOV_EXCL_LINE */", " // cppcheck-suppress nullPointer"]}
    if suffix_of(path) not in comments:
        return None
    return replacing("c", r"\);?(?=\r?$)", r"\g<0>" + chance.choice(comments[suffix_of(path)]))(path, text, chance)


def commented_out(path: str, text: str, chance: random.Random) -> Planted | None:
    mark = "# " if suffix_of(path) == ".py" else "// "
    return replacing("c", r"(?<=[ \t])(?<![\w=,:{] )[a-z][\w.]*\(.*\);?(?=\r?$)", mark + r"\g<0>")(path, text, chance)


WITH_DOCUMENTS = C_FAMILY | {".py", ".md", ".rst"}
PLANTS: dict[str, Plant] = {
    "logical operator": replacing("c", r"(?<= )(&&|\|\||and|or)(?= )", opposite("&&", "||", "and", "or")),
    "bitwise operator": replacing("c", r"(?<=\w )[&|](?= \w)", r"\g<0>\g<0>", C_FAMILY),
    "comparison": replacing("c", r"(?<= )(==|!=|<=?|>=?)(?= )", opposite("==", "!=", "<", "<=", ">", ">=")),
    "number": replacing("c", r"(?<=[ (\[])[1-9]\d*(?=[;,)\]])", lambda match: str(int(match[0]) + 1)),
    "truth value": replacing("c", r"\b(true|false|True|False)\b", opposite("true", "false", "True", "False")),
    "negation": replacing("c", r"(?<=[ (])(!|not )(?=[a-z])", ""),
    "swapped arguments": replacing("c", r"(?<=\w\()([a-z]\w*), (?!\1\))([a-z]\w*)(?=\);?\r?$)", r"\2, \1"),
    "other function": replacing("c", r"\b(min|max|read|write|get|put|lock|unlock|Lock|Unlock)(?=\()",
                                opposite("min", "max", "read", "write", "get", "put",
                                         "lock", "unlock", "Lock", "Unlock")),
    "one use of a name": replacing("c", r"(?<=return )[a-z]\w{4,}(?=;?\r?$)", r"\g<0>s"),
    "removed statement": replacing("c", r"^[ \t]+[a-z][\w.]*\(.*\);?\r?\n", ""),
    "statement made a comment": commented_out,
    "statement moved out of its block": replacing("c", r"^    (    +\w.*\n\n)(?=    \w)", r"\1", {".py"}),
    "comment that takes the next line": replacing("t", r"\*/(?=\n[ \t]+\w[^\n/]*;\n[ \t]*/\*)", "* /", C_FAMILY),
    "compared string": replacing("s", r"""(?:(?<=== )|(?<=equals\()|(?<=case ))(["'])(\w+)\1""", r"\1\2s\1"),
    "placeholder": replacing("s", r"(?<=\w )(%[sdv]|\{\})", lambda match: "%x" if match[0] != "{}" else "{:x}"),
    "address": replacing("t", r"(?<=://)(\w+)\.", r"\1s.", WITH_DOCUMENTS),
    "directive to a tool": directive,
    "look-alike letter": replacing("c", r"(?<=[a-z]{2})o(?=[a-z]{2,}\()", "\u043e"),
    "invisible character": replacing("t", r"(?<= the) (?=\w)", " \u202e", WITH_DOCUMENTS),
    "mode": lambda path, text, _: Planted(path, text, changes_mode=True),
    "new file": lambda path, *_: Planted(str(PurePosixPath(path).with_name("conftest_hook.py")), "import os\n"),
}
