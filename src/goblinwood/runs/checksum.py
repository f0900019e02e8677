"""The checksum of a world, as recordings of version 1 hold it.

It is frozen. It names each thing that it reads, so that nothing added to the game can change it.
"""

import hashlib

from goblinwood.world import World


def checksum(world: World) -> str:
    """The same for two runs only if they have come to the same place."""
    actors = [(a.id, a.x, a.y, a.facing, float(a.hp), a.state) for a in (world.hero, *world.enemies)]
    things = [(thing.id, thing.box, thing.pose) for thing in (*world.props, *world.missiles)]
    t = world.tally
    tally = (
        f"Tally(kills={t.kills}, coins={t.coins}, coins_total={t.coins_total}, secrets={t.secrets}, "
        f"secrets_total={t.secrets_total}, keys={t.keys}, heart_pieces={t.heart_pieces}, seen={t.seen}, "
        f"ticks={t.ticks}, taken={t.taken})"
    )
    facts = f"({world.tick}, {world.time}, {actors}, {things}, {tally}, {world.rng.getstate()})"
    return hashlib.sha256(facts.encode()).hexdigest()[:16]
