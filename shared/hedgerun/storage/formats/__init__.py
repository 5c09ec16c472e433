"""The values that the stores hold, and that services send to each other.

Whatever one release has stored, every later one must open: give a new field a default, and see
upgrades.py for anything more.
"""
