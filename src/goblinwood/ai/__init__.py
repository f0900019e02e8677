"""An enemy's mind, as a pipeline.

The world offers `stimuli`. `perception` decides which of them arrive. `memory` ranks them, and forgets.
A state then acts on memory. `squad` is what enemies do about each other.
"""
