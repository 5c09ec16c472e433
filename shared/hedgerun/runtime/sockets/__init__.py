"""WebSockets after their handshake, served from the event loop's callbacks with no task."""
