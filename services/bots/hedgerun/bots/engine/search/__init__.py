"""The searches. Each is given a position and its moves, and chooses among them."""
