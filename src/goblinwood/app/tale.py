"""The story. A page is up to three lines."""

# For each region: its title, and the pages shown on first entering it.
CHAPTERS = {
    "forest": (
        "I · The Dusk Wood",
        (
            "The sun has been setting over Goblinwood for a hundred days.\n"
            "It cannot go down, and it cannot come up.",
            "For the Goblin King has stolen the bell that rings in the morning,\n"
            "and goblins do their best work at dusk.",
            "The village sent its knights, and got their boots back.\n"
            "So now it sends the bell-ringer, in his one good cloak.",
        ),
    ),
    "mines": (
        "II · The Hungry Mines",
        (
            "The bridge to the keep is ash. The only road left goes under the hill,\n"
            "where the goblins dug for silver until something dug back.",
            "They call her Mother, and they leave her offerings.\n"
            "Her children hear every footfall. Tread softly.",
        ),
    ),
    "keep": (
        "III · The King's Keep",
        (
            "Behind him, for the first time in years, nothing is chewing.\n"
            "Ahead, a stair climbs out of the rock and into the cold.",
            "Up here the King keeps a night of his own, and an army to fill it.\n"
            "And at the very top, with a sock round its clapper, hangs the bell.",
        ),
    ),
}

EPILOGUE = (
    "The Morning Bell",
    (
        "The crown rolled down all four hundred steps.\nNobody went after it.",
        "The bell-ringer wiped his sword, untied the sock,\nand did the job that he had come to do.",
        "The sun, much embarrassed, went round the back and rose.\nHe was home in time to ring for lunch.",
    ),
)
