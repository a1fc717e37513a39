"""Downloads and unpacks the archives that corpus.txt pins."""

import concurrent.futures
import hashlib
import os
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path
from typing import NamedTuple

# Debian's mirrors drop replaced versions, which an address under snapshot.debian.org/archive/debian still has.
MIRROR = os.environ.get("DEBIAN_MIRROR", "http://deb.debian.org/debian")
# Stet would skip these anyway, and they are most of the bytes.
UNWANTED = "po png jpg gif svg ogg wav pdf ttf bin dat gz zip jar json xml html csv".split()


class Archive(NamedTuple):
    """A line of corpus.txt. `uses` is "words", "sentences" or both with a comma, and `path` is below the mirror."""

    uses: str
    sha256: str
    path: str


def unpack(archive: Archive, folder: Path) -> Path:
    """Returns the project's folder. One that is already there is kept."""
    target = folder / Path(archive.path).name.partition(".orig.")[0]
    if target.exists():
        return target
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        file, tree = Path(scratch, "archive"), Path(scratch, "tree")
        tree.mkdir()
        urllib.request.urlretrieve(f"{MIRROR}/{archive.path}", file)
        if hashlib.sha256(file.read_bytes()).hexdigest() != archive.sha256:
            raise SystemExit(f"{archive.path} does not have the hash that corpus.txt gives")
        excludes = [f"--exclude=*.{suffix}" for suffix in UNWANTED]
        subprocess.run(["tar", "-xf", file, "-C", tree, *excludes], check=True)
        tree.rename(target)
    return target


def projects_for(use: str, folder: Path) -> list[Path]:
    """Returns the folders of the projects for "words" or for "sentences", and downloads those that `folder` lacks."""
    lines = Path(__file__).with_name("corpus.txt").read_text().splitlines()
    archives = [Archive(*line.split()) for line in lines if not line.startswith("#")]
    wanted = [archive for archive in archives if use in archive.uses.split(",")]
    folder.mkdir(parents=True, exist_ok=True)
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        return list(pool.map(lambda archive: unpack(archive, folder), wanted))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: corpus.py words|sentences FOLDER")
    print(*projects_for(sys.argv[1], Path(sys.argv[2])), sep="\n")
