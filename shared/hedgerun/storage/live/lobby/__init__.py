"""Tickets, rooms and seatings.

They share one hash tag, so any change to them is atomic. That is what keeps a player waiting in
one place, and seated once.
"""
