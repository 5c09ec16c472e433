"""Code that any server needs. It knows nothing of the rules or of what is stored."""
