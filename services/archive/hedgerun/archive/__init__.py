"""The archive service, which copies players, ratings and finished games into SQL."""
