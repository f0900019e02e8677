"""How the `sneak` style keeps out of sight.

`exposure` says who would sense him at a place, and `habits` where each enemy will be. `routes` prices the
whole way, `timing` plans the next few seconds of it, and `tiptoe` presses the buttons.
`tricks` deals with a guard who will not move: `scouting` and `schemes` say what to try.
"""
