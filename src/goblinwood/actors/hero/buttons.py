"""The whole of the game's input: which of nine buttons are held during a tick, as the bits of an int."""

LEFT, RIGHT, UP, DOWN, JUMP, ATTACK, DASH, THROW, PARRY = (1 << bit for bit in range(9))

BY_NAME = {
    "left": LEFT,
    "right": RIGHT,
    "up": UP,
    "down": DOWN,
    "jump": JUMP,
    "attack": ATTACK,
    "dash": DASH,
    "throw": THROW,
    "parry": PARRY,
}
