"""What the first process tells each worker that it starts."""

from pydantic import BaseModel

READY = b"ready\n"  # a worker's answer, once it takes requests


class Brief(BaseModel):
    """It goes by a pipe: any user can read a command line, and the URL may hold a password."""

    number: int
    services: list[str]
    store_url: str
    listener_fd: int
    metrics_fd: int
    metrics_ports: list[int]  # of all workers, by their numbers
