"""The wire: every message, stored value and error code, and their codecs."""
