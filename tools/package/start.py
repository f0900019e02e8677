"""What the download's programs run."""

import sys

from goblinwood.cli import main

sys.exit(main())
