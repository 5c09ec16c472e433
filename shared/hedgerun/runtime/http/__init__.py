"""Serving HTTP and WebSockets: routes, errors, CORS, rate limits and outgoing frames."""
