"""Makes the repositories that growth.py times.

A shape is a function from a size to the texts of a repository's files, by their paths. Each grows along one axis:
files, findings in a file, ends of a link, or files in a folder.
"""
import collections

Shape = collections.namedtuple("Shape", "files typo options scale")
SHAPES = {}
NOUNS = "apple river stone cloud green table light north paper music glass horse water field metal sound".split()


def shape(typo="reciev", options=(), scale=1):
    """Registers a shape. The typo has to be gone after `stet fix` with the options. The scale multiplies the size."""
    def register(files):
        SHAPES[files.__name__] = Shape(files, typo, options, scale)
        return files
    return register


def letters_of(number):
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


def nouns_of(number):
    return [NOUNS[number // len(NOUNS) ** place % len(NOUNS)] for place in range(4)]


def spread(name, count, text_of):
    """Returns `count` files, in folders of fifty."""
    return {f"d{i // 50}/{name.format(letters_of(i))}": text_of(i) for i in range(count)}


def lines(count, line_of):
    return "".join(line_of(i) + "\n" for i in range(count))


def message(i):
    return f"{' '.join(nouns_of(i))} cannot recieve the {' '.join(nouns_of(i))}"


WORD = ("--word", "recieve")
HEADING_WORD = ("--word", "instalation=installation")
RENAME = ("--rename", "recieved=received")
PRIVATE_RENAME = ("--rename", "_recieved=_received")
HEADING = "# Instalation\n\n"


# Files
@shape()
def pages(n):
    return spread("p_{}.md", n, lambda i: f"We recieve part {i} here.\n")


@shape(options=RENAME)
def files_with_a_local(n):
    return spread("m_{}.py", n, lambda _: "def _count():\n    recieved = 1\n    return recieved\n")


@shape(options=RENAME)
def files_with_a_parameter_beside_files_with_its_new_name(n):
    source = "static int twice(int NAME) { return 2 * NAME; }\n"
    return spread("m_{}.c", n, lambda i: source.replace("NAME", "recieved" if i % 2 else "received"))


@shape(typo="instalation", options=HEADING_WORD)
def pages_with_one_heading(n):
    return spread("p_{}.md", n, lambda _: HEADING + "See [above](#instalation).\n")


@shape(typo="instalation", options=HEADING_WORD)
def pages_that_link_to_the_next(n):
    return spread("p_{}.md", n, lambda i: HEADING + f"See [there](p_{letters_of((i + 1) % n)}.md#instalation).\n")


# Findings in a file
@shape(scale=6)
def typos_in_a_page(n):
    return {"guide.md": lines(n, lambda i: f"We recieve part {i} here.\n")}


@shape(scale=6)
def equal_lines_in_a_page(n):
    return {"guide.md": lines(n, lambda _: "We recieve the part here.\n")}


@shape(options=WORD)
def tested_messages(n):
    return {"errors.py": lines(n, lambda i: f"def f{i}():\n    raise ValueError('{message(i)}')"),
            "tests/test_errors.py": lines(n, lambda i: f"assert e{i} == '{message(i)}'")}


@shape(options=RENAME)
def functions_with_a_local_in_a_file(n):
    return {"count.c": lines(n, lambda i: f"static int f{i}(void) {{ int recieved = {i}; return recieved; }}")}


# Ends of a link
@shape(options=PRIVATE_RENAME, scale=4)
def uses_of_a_name_in_a_file(n):
    return {"count.py": "_recieved = 1\n" + lines(n, lambda i: f"print(_recieved + {i})")}


@shape(options=PRIVATE_RENAME)
def files_that_use_a_name(n):
    return {"count.py": "_recieved = 1\n", **spread("m_{}.py", n, lambda _: "from count import _recieved\n")}


@shape(options=WORD)
def tests_of_a_message(n):
    return {"errors.py": f"def f():\n    raise ValueError('{message(0)}')\n",
            **spread("test_{}.py", n, lambda _: f"assert error == '{message(0)}'\n")}


@shape(typo="instalation", options=HEADING_WORD)
def links_to_a_heading(n):
    return {"guide.md": HEADING, **spread("p_{}.md", n, lambda _: "See [there](../guide.md#instalation).\n")}


# Files in a folder
@shape()
def pages_in_one_folder(n):
    return {f"pages/p_{letters_of(i)}.md": f"We recieve part {i} here.\n" for i in range(n)}


@shape(options=RENAME)
def files_in_a_folder_that_moves(n):
    return {f"recieved/p_{letters_of(i)}.md": f"This is part {i}.\n" for i in range(n)}
