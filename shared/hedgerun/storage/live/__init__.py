"""What is in Redis: games in play, the lobby, timers, streams and caches."""
