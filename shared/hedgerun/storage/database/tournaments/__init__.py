"""Tournaments in SQL: their rows, changing one, lists of them, and what a revocation does."""
