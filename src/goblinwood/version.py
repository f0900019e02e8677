"""The game's version, which recordings name."""

VERSION = "1.1.0"
FIRST_RELEASE = "1.0.0"  # Its recordings name no release.
