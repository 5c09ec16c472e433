"""The typed async client."""
