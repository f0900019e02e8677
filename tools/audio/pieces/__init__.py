"""The music. Every piece grows from the theme in `title`: up a fifth, a turn, and on up."""

from tools.audio.pieces import boss, ending, forest, keep, mines, title

PIECES = {
    piece.__name__.rpartition(".")[2]: piece.PIECE for piece in (title, forest, mines, keep, boss, ending)
}
