"""Choosing a move. `levels` is the way in, and the searches behind it are compiled."""
