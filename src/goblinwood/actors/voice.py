"""One enemy's barks. What it has to say waits a moment, if another is speaking."""

from goblinwood.actors.entity import Entity
from goblinwood.actors.events import Did
from goblinwood.ai.stimuli import Rank, Stimulus
from goblinwood.engine.units import TILE, ticks

HEARD_WITHIN = (14 * TILE, 7 * TILE)  # Of the hero. Nobody off the screen takes the turn to speak.
WAITS_TO_SPEAK = ticks(1.6)
_TOPICS = {
    Rank.ODDITY: "torch",
    Rank.NOISE: "noise",
    Rank.EVIDENCE: "evidence",
    Rank.ALARM: "hunt",
    Rank.HERO: "glimpse",
}


class Voice:
    def __init__(self, speaker: Entity) -> None:
        self.topic = ""  # Of what it has yet to say.
        self._speaker, self._until = speaker, 0

    def say(self, topic: str) -> None:
        self.topic, self._until = topic, self._speaker.world.time + WAITS_TO_SPEAK
        self.update()

    def update(self) -> None:
        speaker, world = self._speaker, self._speaker.world
        is_near = (
            abs(speaker.x - world.hero.x) <= HEARD_WITHIN[0]
            and abs(speaker.y - world.hero.y) <= HEARD_WITHIN[1]
        )
        if world.time > self._until or not is_near:
            self.topic = ""
        elif words := world.squad.barks.take(self.topic, world.time):
            self.topic = ""
            speaker.emit(Did.BARK, note=words)


def topic_of(lead: Stimulus | None) -> str:
    return "lost" if not lead or lead.kind == "the hero" else _TOPICS[lead.rank]
