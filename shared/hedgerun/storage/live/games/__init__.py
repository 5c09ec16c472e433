"""Games in Redis: their encoding, and how they are read and committed."""
