"""Tools for whoever makes maps: `new` and `render`."""
