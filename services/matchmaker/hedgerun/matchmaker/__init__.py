"""The matchmaker: it fills tables from the quick-match queue and from rooms."""
