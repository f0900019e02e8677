"""`python -m goblinwood`, for where the `goblinwood` command is not on the path."""

import sys

from goblinwood.cli import main

sys.exit(main())
