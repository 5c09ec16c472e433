"""Rooms for friends, and Play again."""
