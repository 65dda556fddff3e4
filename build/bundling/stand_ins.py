"""Empty libraries, for those that another library must find but that the kiosk never calls.

A stand-in holds none of the real library's code: it is compiled from the names that its user asks
for, and each returns zero. Zig's compiler comes from PyPI, and is the same on every system.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import lief

MARK = "An empty stand-in, made for Neurokiosk's bundle"

lief.disable_leak_warning()  # it lists its own types at exit, and buries a test run's summary


def imported_names(library: lief.Binary) -> set[str]:
    if isinstance(library, lief.PE.Binary):
        return {entry.name for source in library.imports for entry in source.entries}
    underscore = "_" if isinstance(library, lief.MachO.Binary) else ""
    return {symbol.name.removeprefix(underscore) for symbol in library.imported_symbols}


def _link_options(user: lief.Binary, name: str) -> list[str]:
    arm = user.abstract.header.architecture == lief.Header.ARCHITECTURES.ARM64
    target = "--target=" + ("aarch64" if arm else "x86_64")
    if isinstance(user, lief.PE.Binary):
        return [f"{target}-windows-gnu", "-Wl,--export-all-symbols"]
    if isinstance(user, lief.MachO.Binary):
        # macOS refuses a library that is older than the one that its user was linked to.
        (linked,) = (each for each in user.libraries if each.name.endswith(f"/{name}"))
        version = ".".join(map(str, linked.compatibility_version))
        return [
            *(f"{target}-macos", f"-Wl,-install_name,@rpath/{name}"),
            *(f"-Wl,-compatibility_version,{version}", f"-Wl,-current_version,{version}"),
            "-Wl,-headerpad_max_install_names",  # PyInstaller rewrites the header
        ]
    return [f"{target}-linux-none", f"-Wl,-soname,{name}"]


def write_stand_in(path: Path, *, user: Path, prefix: str) -> None:
    """Write a library at `path` with each name that `user` imports and that has this prefix."""
    binary = lief.parse(user)
    names = sorted(name for name in imported_names(binary) if name.startswith(prefix))
    lines = [
        f'const char stand_in[] = "{MARK}";',
        "int DllMainCRTStartup(void) { return 1; }",  # Windows calls this as it loads a library
        *(f"void *{name}(void) {{ return 0; }}" for name in names),
    ]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "stand_in.c").write_text("\n".join(lines), encoding="ascii")
        compiler = [sys.executable, "-m", "ziglang", "cc", "-shared", "-nostdlib", "-Os", "-s"]
        options = [*_link_options(binary, path.name), "stand_in.c", "-o", path.name]
        subprocess.run([*compiler, *options], cwd=scratch, check=True)
        path.unlink(missing_ok=True)  # an installer may have linked it to its cache
        shutil.copy(Path(scratch, path.name), path)
