"""Downloads and unpacks the source packages that corpus.txt names."""

import lzma
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

SUITE = "trixie"
# Stet would skip these anyway, and they are most of the bytes.
UNWANTED = "po png jpg gif svg ogg wav pdf ttf bin dat gz zip jar json xml html csv".split()


def package_names() -> list[str]:
    lines = Path(__file__).with_name("corpus.txt").read_text().splitlines()
    return [name for line in lines if not line.startswith("#") for name in line.split()]


def upstream_archives(mirror: str) -> dict[str, str]:
    """Maps each source package to the address of its upstream archive."""
    with urllib.request.urlopen(f"{mirror}/dists/{SUITE}/main/source/Sources.xz") as response:
        index = lzma.decompress(response.read()).decode()
    archives = {}
    for stanza in index.strip().split("\n\n"):
        fields = dict(line.split(": ", 1) for line in stanza.splitlines() if ": " in line)
        names = [w for w in stanza.split() if ".orig.tar." in w and not w.endswith(".asc")]
        if names:
            archives[fields["Package"]] = f"{mirror}/{fields['Directory']}/{names[0]}"
    return archives


def download(mirror: str, folder: Path) -> None:
    """Leaves one folder a project, and keeps those that are already there."""
    archives = upstream_archives(mirror)
    for name in package_names():
        target = folder / name
        if target.exists():
            continue
        if name not in archives:
            print(f"{name} is not in {SUITE}", file=sys.stderr)
            continue
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            archive, tree = Path(scratch, "archive"), Path(scratch, "tree")
            tree.mkdir()
            try:
                urllib.request.urlretrieve(archives[name], archive)
            except urllib.error.HTTPError as error:
                print(f"{name} is left out: {error}", file=sys.stderr)
                continue
            excludes = [f"--exclude=*.{suffix}" for suffix in UNWANTED]
            subprocess.run(["tar", "-xf", archive, "-C", tree, *excludes], check=True)
            tree.rename(target)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: corpus.py DEBIAN_MIRROR_URL FOLDER")
    Path(sys.argv[2]).mkdir(parents=True, exist_ok=True)
    download(sys.argv[1], Path(sys.argv[2]))
