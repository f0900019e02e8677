"""Where a hazard or a pit puts the hero back."""

from goblinwood.engine.body import Body
from goblinwood.engine.cells import HAZARD
from goblinwood.engine.units import TILE

SEARCH_COLUMNS = 40  # Each way, for ground near a start that has none under it.


class SafeGround:
    """The last place where he stood on a floor that is harmless and cannot go away."""

    def __init__(self, body: Body, fallback: tuple[int, int]) -> None:
        """`fallback` is for a body with no such floor in sight."""
        self._body = body
        self.place = (body.x, body.y) if self._landing(body.x, body.y) else self._nearest() or fallback

    def update(self) -> None:
        """Call while he is on the ground. It keeps well back from any edge, if the floor is wide enough."""
        body, (x, y) = self._body, self.place
        room = TILE // 2 if body.y == y and abs(body.x - x) <= TILE else 2
        plain = body.has_plain_run_to(body.x - room) and body.has_plain_run_to(body.x + room)
        if plain and body.grid.is_as_drawn((body.x, body.y, body.x + 1, body.y + 1)):
            self.place = body.x, body.y

    def _landing(self, x: int, y: int) -> tuple[int, int] | None:
        """Where he would come down from a place, if that is safe."""
        body, grid = self._body, self._body.grid
        left, right = x - body.half, x + body.half
        floor = grid.floor_below(left, right, y, grid.height - y, body.one_way)
        if floor is None or not body.fits(x, floor) or grid.bits_in(left, y - 1, right, floor + 1) & HAZARD:
            return None
        return (x, floor) if grid.is_as_drawn((left, floor, right, floor + 1)) else None

    def _nearest(self) -> tuple[int, int] | None:
        body, grid = self._body, self._body.grid
        middle, head = (body.x // grid.cell_width * 2 + 1) * grid.cell_width // 2, body.y - body.height
        for count in range(1, SEARCH_COLUMNS):
            for x in (middle - count * grid.cell_width, middle + count * grid.cell_width):
                if grid.is_clear(body.x, head, x, head) and (place := self._landing(x, head)):
                    return place
        return None
