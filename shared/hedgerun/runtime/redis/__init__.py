"""Talking to Redis: connecting, calls, scripts, transactions and subscriptions."""
