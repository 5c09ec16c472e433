"""The rules, for clients that have none of their own."""
