"""Judging a position without a search: a small net, learned from self-play."""
