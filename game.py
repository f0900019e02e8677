# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "pygame-ce>=2.5.6,<3",
#     "pytmx>=3.32,<3.33",
#     "backports.zstd>=1.0; python_version < '3.14'",
# ]
# ///
"""Play Goblinwood from a checkout: `python game.py`, or `python game.py --help` for the other commands."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT / "src"))

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Goblinwood needs Python 3.11 or later.")
    try:
        from goblinwood.cli import main

        sys.exit(main())
    except ModuleNotFoundError as error:
        needs = ROOT / "requirements.txt"
        sys.exit(f'Goblinwood needs {error.name}. Run: "{sys.executable}" -m pip install -r "{needs}"')
