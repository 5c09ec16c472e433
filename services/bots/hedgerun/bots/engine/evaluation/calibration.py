"""From the chances that a search finds to how often such positions are won."""

from hedgerun.core.variants import Variant

# Chances are raised to this power, and scaled to add up to 1 again. Above 1 it makes them bolder.
# `python -m benchmarks.engine_chances` fits it to games.
BOLDNESS = {
    "wallrush-centre": 1.3,
    "wallrush-edge": 0.8,
    "wallrush-2": 1.4,
    "pointrush-2": 1.8,
    "pointrush-3": 0.8,
    "pointrush-4": 1.2,
}


def calibrated(chances: list[float], variant: Variant) -> tuple[float, ...]:
    return emboldened(chances, BOLDNESS[variant.id])


def emboldened(chances: list[float], power: float) -> tuple[float, ...]:
    raised = [chance**power for chance in chances]
    return tuple(each / sum(raised) for each in raised)
