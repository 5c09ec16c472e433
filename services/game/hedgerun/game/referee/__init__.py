"""Games in play: deciding each command, this node's copies of games, and their timers."""
