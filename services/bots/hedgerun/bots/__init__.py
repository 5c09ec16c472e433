"""The computers: their levels, their engine and the workers that play their turns."""
