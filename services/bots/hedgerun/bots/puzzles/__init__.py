"""Finding puzzles in games, and proving them."""
