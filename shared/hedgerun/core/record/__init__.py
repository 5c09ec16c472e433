"""A whole game as text: tag lines, then numbered rounds."""

from hedgerun.core.record.replaying import play_through, replay
from hedgerun.core.record.writing import write_record

__all__ = ["play_through", "replay", "write_record"]
