"""Challenges: to one player, by a link, or in the lobby."""
