"""The most that one map may ask for. Each is checked before the memory is spent."""

CELLS = 4_000_000
LAYER_CELLS = 32_000_000  # In all tile layers together; and in all rectangles that mark cells.
FILE_BYTES = 64 * 1024 * 1024
GROUP_DEPTH = 64
LAYERS = 2_000  # Of every kind, groups too.
OBJECTS = 20_000
SIDE_ROOMS = 32
ELEMENTS = 300_000  # Objects, properties, chunks and the like, in one file.
IMAGE_PIXELS = 32 * 1024 * 1024  # In all images together.
TILE_SIDE = 4096  # Pixels.
COORDINATE = 1_000_000_000  # Pixels from the origin.
LETTERS = 20_000  # In a property's text.

# What it takes to draw a map: see workload.py.
COPIED_PIXELS = 64 * 1024 * 1024  # In the pictures that are stretched, turned or tinted.
PILE_DEPTH = 64  # Pictures over one another.
TILE_FRAMES = 1_000  # In the animation of one tile, or of one part of a backdrop.
PARALLAX_SPEEDS = 64

# Props. One that is as long as a large level is fine; one that is also as tall is a mistake.
PROP_SIDE = 32_768  # Pixels.
PROP_PIXELS = 4096 * 4096  # Of one that is drawn.
LINE_PIXELS = 1_000_000  # The length of all polylines and polygons that have a class.
LINE_POINTS = 20_000

# A sprite sheet or a backdrop. Each may also have IMAGE_PIXELS of its own.
ART_JSON_BYTES = 4 * 1024 * 1024
SHEET_FRAMES = 10_000  # In the file, and in all its tags together.
SHEET_TAGS = 4_000  # A font has one for each character.
BACKDROP_PARTS = 64  # Layers and swarms.
SWARM_MEMBERS = 1_000
SWARM_PIXELS = 1_000_000  # In all the members of one swarm.
