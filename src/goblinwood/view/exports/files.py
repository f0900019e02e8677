"""Opens the JSON and the pictures of a sheet or a backdrop. Whatever is wrong raises a ValueError."""

import json
from pathlib import Path

import pygame

from goblinwood.files import UserError
from goblinwood.level import limits
from goblinwood.level.pictures import TooLarge, decode


def read_json(path: Path) -> object:
    data = _read(path, limits.ART_JSON_BYTES, "it")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is damaged at line {error.lineno} ({error.msg.removesuffix(' at')})") from None
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text") from None
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def read_picture(path: Path, field: str, room: int = limits.IMAGE_PIXELS) -> pygame.Surface:
    """`field` is where the JSON names it. `room` is how many pixels are left under the limit."""
    name = f"{field} names {path.name}, which"
    try:
        return decode(_read(path, limits.FILE_BYTES, name), path.suffix, room)
    except TooLarge as size:
        raise ValueError(f"{name} is {size}: past the limit of {limits.IMAGE_PIXELS:,} pixels") from None
    except pygame.error:
        raise ValueError(f"{name} is damaged or not a picture. Save it again as PNG") from None


def read_map_picture(path: Path) -> pygame.Surface:
    """The world map's. This one raises a UserError."""
    try:
        picture = read_picture(path, "world_map.picture")
    except ValueError as error:
        raise UserError(f"{path}: {error}.") from None
    opaque = pygame.Surface(picture.size)
    opaque.blit(picture)
    return opaque


def _read(path: Path, most_bytes: int, name: str) -> bytes:
    try:
        if not path.is_file():
            raise ValueError(f"{name} is not in {path.parent}")
        if path.stat().st_size > most_bytes:
            raise ValueError(f"{name} is larger than {most_bytes >> 20} MB, the limit")
        return path.read_bytes()
    except OSError as error:
        raise ValueError(f"{name} cannot be read: {error.strerror}") from None
