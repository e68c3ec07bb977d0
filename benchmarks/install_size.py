"""Install the project into a new environment, and measure each package.

    python benchmarks/install_size.py

Sizes are the bytes of all that pip writes, compiled files included. 1 MB is a million bytes.
"""

import shutil
import subprocess
import venv
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]


def megabytes(paths: list[Path]) -> float:
    return sum(path.stat().st_size for path in paths if path.is_file() and not path.is_symlink()) / 1e6


def copy_tracked_files(source: Path) -> None:
    """So that nothing left over from an earlier build is measured."""
    for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        source, environment = Path(folder, "source"), Path(folder, "environment")
        copy_tracked_files(source)
        venv.create(environment, with_pip=True, symlinks=True)
        empty = megabytes(list(environment.rglob("*")))
        subprocess.run([environment / "bin/pip", "install", "--quiet", source], check=True)
        whole = megabytes(list(environment.rglob("*")))
        packages = distributions(path=list(map(str, environment.glob("lib/*/site-packages"))))
        sizes = {f"{p.name} {p.version}": megabytes([Path(file.locate()) for file in p.files or ()]) for p in packages}
    for name in sorted(sizes, key=sizes.__getitem__, reverse=True):
        print(f"{sizes[name]:6.1f}  {name}")
    print(f"{whole - empty:6.1f}  MB for the project and its dependencies")
    print(f"{whole:6.1f}  MB with the empty environment's own pip")
