"""Starting, reading and playing games over HTTP, and how clients see them."""
