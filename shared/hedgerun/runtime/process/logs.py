"""Structured logs on standard error: readable on a terminal, and JSON anywhere else."""

import logging
import sys

import structlog
from structlog.typing import Processor


def configure_logs() -> None:
    common: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    renderer: Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        renderer = structlog.dev.ConsoleRenderer()
    # Tracebacks become plain text first: the richer kinds show local variables, such as tokens.
    rendering: list[Processor] = [
        structlog.stdlib.ProcessorFormatter.remove_processors_meta,
        structlog.processors.format_exc_info,
        renderer,
    ]
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(foreign_pre_chain=common, processors=rendering)
    )
    logging.basicConfig(handlers=[handler], level=logging.INFO, force=True)
    # It logs each malformed request with a traceback that quotes the bytes, tokens included.
    # Faults in our own handlers never reach it.
    logging.getLogger("aiohttp.server").setLevel(logging.CRITICAL)
    logging.getLogger("redis").setLevel(logging.CRITICAL)  # `Store` reports its failures
    logging.getLogger("alembic").setLevel(logging.WARNING)
    logging.getLogger("sqlalchemy").setLevel(logging.CRITICAL)  # as `Database` does
    structlog.configure(
        processors=[*common, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
