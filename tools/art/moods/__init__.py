"""What a mood is made of, beside its backdrop: bedrock and inlays."""

from . import bedrock, foregrounds, inlays, palettes, weather


def build() -> None:
    for part in (palettes, weather, foregrounds, bedrock, inlays):
        part.build()
