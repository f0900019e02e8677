"""The most that one map may ask for. Each is checked before the memory is spent."""

CELLS = 4_000_000
LAYER_CELLS = 32_000_000  # In all tile layers together.
FILE_BYTES = 64 * 1024 * 1024
GROUP_DEPTH = 64
OBJECTS = 20_000
ELEMENTS = 300_000  # Objects, properties, chunks and the like, in one file.
IMAGE_PIXELS = 32 * 1024 * 1024  # In all images together.
TILE_SIDE = 4096  # Pixels.
COORDINATE = 1_000_000_000  # Pixels from the origin.

# A sprite sheet or a backdrop. Each may also have IMAGE_PIXELS of its own.
ART_JSON_BYTES = 4 * 1024 * 1024
SHEET_FRAMES = 10_000  # In the file, and in all its tags together.
SHEET_TAGS = 4_000  # A font has one for each character.
