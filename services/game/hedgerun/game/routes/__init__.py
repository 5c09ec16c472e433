"""The HTTP routes. Each reads a request, calls one thing and shapes the answer."""
