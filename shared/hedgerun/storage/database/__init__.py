"""What is in SQL: players, ratings, finished games and the operator's notice."""
