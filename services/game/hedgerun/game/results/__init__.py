"""What follows from a finished game: ratings and history."""
