"""Judging a position without a search: a small net, and a policy for its moves."""
