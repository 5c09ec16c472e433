"""The scripts that Redis runs. Each is safe to run twice, and holds no game rules."""
