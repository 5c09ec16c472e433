"""Faults that are for the operator. What a client is told is in `protocol.errors`."""


class StartupError(Exception):
    """Why a process cannot start, in one line for the operator."""


class UnreadableError(Exception):
    """A stored value is damaged, or a later release wrote it."""
