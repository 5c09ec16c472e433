"""The values that services keep in Redis and send to each other, except a game's own.

Whatever one release has stored, every later one must open: give a new field a default, and see
upgrades.py for anything more.
"""
