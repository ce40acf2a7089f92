"""Compiles the solver's C kernel: `python -m lexicon.build.kernel [FILE]`.

It needs the standard library alone, because it runs while the package is built. A machine that
can't compile gets a warning, no file, and so the Python solver.
"""

import os
import platform
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "kernel.c"
IN_PLACE = SOURCE.with_suffix(".abi3.so")


def compile_kernel(target: Path, *flags: str) -> None:
    """Raises OSError or CalledProcessError. CC names the compiler."""
    # The old file may be stale, and running processes have it mapped: it must not be written over.
    target.unlink(missing_ok=True)
    command = [*shlex.split(os.environ.get("CC") or "cc"), "-O2", "-shared", "-fPIC"]
    if platform.machine() == "x86_64":
        command += ["-mpopcnt"]
    if sys.platform == "darwin":
        command += ["-undefined", "dynamic_lookup"]
    headers = sysconfig.get_path("include")
    subprocess.run([*command, *flags, "-I", headers, SOURCE, "-o", target], check=True)


if __name__ == "__main__":
    try:
        compile_kernel(Path(sys.argv[1]) if sys.argv[1:] else IN_PLACE)
    except (OSError, subprocess.CalledProcessError):
        print(
            "The C kernel needs a compiler and Python's headers: using the slower Python solver.",
            file=sys.stderr,
        )
