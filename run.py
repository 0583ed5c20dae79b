"""Installs Dominatus in .venv, then opens the lessons or runs the tests. It needs only Python.

python run.py [ARGUMENTS]        the `dominatus` command
python run.py test [ARGUMENTS]   pytest, on every test and notebook
"""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
CONSTRAINTS = "constraints.txt"
BUILT_FROM = (
    "pyproject.toml",
    CONSTRAINTS,
    "package*.json",
    "share/**/*.*",
    "dominatus_widgets/widgets/browser/**/*.?s",
)
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def succeeds(*command: object) -> bool:
    return subprocess.call([str(word) for word in command], cwd=ROOT) == 0


def make_environment() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Dominatus needs Python 3.11 or newer. This is " + sys.version.split()[0] + ".")
    if sysconfig.get_platform() == "win-arm64" and not (3, 12) <= sys.version_info < (3, 15):
        sys.exit("On Windows for ARM, Dominatus needs Python 3.12, 3.13 or 3.14.")
    pip = ["install", "--quiet", "--disable-pip-version-check", "-c", CONSTRAINTS, "uv"]
    if succeeds(sys.executable, "-m", "venv", VENV):
        ready = succeeds(PYTHON, "-m", "pip", *pip)
    else:
        # Debian and Ubuntu ship Python without the part that puts pip in an environment.
        ready = succeeds(sys.executable, "-m", "venv", "--without-pip", VENV) and succeeds(
            sys.executable, "-m", "pip", "--python", PYTHON, *pip
        )
    if not ready:
        sys.exit("Could not install. Check the network; on Debian, install python3-venv too.")
    # Or Node reads JupyterLab's scripts by our package.json, and fills the window with an error.
    (VENV / "package.json").write_text("{}", encoding="utf-8")


def install(testing: bool) -> None:
    """Install, unless the same versions are there already, so that it then works offline."""
    sources = [file for pattern in BUILT_FROM for file in sorted(ROOT.glob(pattern))]
    wanted = hashlib.sha256(os.fsencode(ROOT) + b"".join(f.read_bytes() for f in sources)).digest()
    stamp = VENV / ("installed-for-tests" if testing else "installed")
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing Dominatus. The first time takes a minute or two.", flush=True)
    make_environment()
    uv = [PYTHON, "-m", "uv", "pip", "install", "--quiet", "--python", PYTHON, "--compile-bytecode"]
    fresh = ["--reinstall-package", "dominatus-widgets"]
    if not succeeds(*uv, *fresh, "-c", CONSTRAINTS, "-e", ".[test]" if testing else "."):
        sys.exit("Could not install. Check the network, and try again.")
    stamp.write_bytes(wanted)


def install_chromium() -> None:
    if os.environ.get("DOMINATUS_CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    print("Installing Chromium for the browser tests.", flush=True)
    if shutil.which("apt-get") and "ID=debian" in Path("/etc/os-release").read_text("utf-8"):
        apt = ["apt-get", "-qq"] if os.geteuid() == 0 else ["sudo", "apt-get", "-qq"]
        packages = ["install", "-y", "--no-install-recommends", "chromium", "fonts-noto-core"]
        if shutil.which(apt[0]) and succeeds(*apt, "update") and succeeds(*apt, *packages):
            return
    if not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit("Could not install Chromium. Install it, or name one in DOMINATUS_CHROMIUM.")


def main(arguments: "list[str]") -> int:
    testing = arguments[:1] == ["test"]
    install(testing)
    os.environ["PATH"] = str(BIN) + os.pathsep + os.environ.get("PATH", "")
    if testing:
        install_chromium()
        # Compiled once here, or each test process would do it.
        succeeds(PYTHON, "-m", "dominatus_widgets.cli", "compile")
        # The same goes for each kernel, where PYTHONDONTWRITEBYTECODE is set.
        succeeds(PYTHON, "-m", "compileall", "-q", "dominatus_widgets")
        options = ["--nbval-lax", "--nbval-current-env", "-n", "2", "--dist", "loadscope"]
        options.append("--no-loadscope-reorder")  # Keep the order that conftest.py sets.
        return 0 if succeeds(PYTHON, "-m", "pytest", *options, *arguments[1:]) else 1
    command = subprocess.Popen([str(PYTHON), "-m", "dominatus_widgets.cli", *arguments])
    while True:
        try:
            return command.wait()
        except KeyboardInterrupt:
            continue  # The server got Ctrl+C too, and is closing its kernels.


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
