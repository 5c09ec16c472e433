"""The rules of WallRush and Pointrush. Pure: no I/O, no time and no randomness.

The names listed here are public. The modules behind them are not.
"""

from hedgerun.core.position import Position
from hedgerun.core.record import replay
from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS

__all__ = ["VARIANTS", "Position", "RuleError", "replay"]
