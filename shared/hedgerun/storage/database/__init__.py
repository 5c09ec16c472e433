"""The archive: players, ratings and finished games in SQL, and how they get there from Redis."""
