"""The WebSocket: its route, its messages and this node's open connections."""
