"""The game service: it referees games, runs their clocks and serves the socket."""
