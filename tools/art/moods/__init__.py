"""What a mood is made of, beside its backdrop: bedrock and inlays."""

from . import bedrock, inlays


def build() -> None:
    for part in (bedrock, inlays):
        part.build()
