"""One file for each kind of monster. A new file here needs no registration."""
