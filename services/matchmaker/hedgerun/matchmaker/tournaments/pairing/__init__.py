"""Who plays whom. `formats` chooses the players, and `pairs` or `groups` puts them at tables."""
