"""Web Push: your turn in a daily game, a clock that is running low, and a challenge."""
