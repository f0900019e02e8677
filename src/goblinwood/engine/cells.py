"""What a cell of the map means. A cell is one byte, and may carry several of these bits."""

SOLID = 1
PLATFORM = 2
SLOPE_UP = 4
SLOPE_DOWN = 8
HAZARD = 16
RETURN = 32
DOCK = 64  # A moving floor stops here. Only plans stand on it. Set by props, not painted.
SPRING = 128  # Throws up whatever stands in it. Set by props, not painted.

SLOPE = SLOPE_UP | SLOPE_DOWN
GROUND = SOLID | SLOPE

BY_CLASS = {
    "Solid": SOLID,
    "Platform": PLATFORM,
    "SlopeUp": SLOPE_UP,
    "SlopeDown": SLOPE_DOWN,
    "Hazard": HAZARD,
    "Return": RETURN,
}
