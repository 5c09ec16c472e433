"""What clients see: requests, views, messages, errors, limits and their codecs."""
