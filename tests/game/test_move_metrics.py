"""The metrics of moves are kept as plain numbers, and must read as the library's own would."""

from prometheus_client import CollectorRegistry, Histogram

from hedgerun.game.move_metrics import MoveMetrics
from hedgerun.game.referee.overload import Overload
from hedgerun.runtime.process.metrics import LATENCY_BUCKETS


def samples_in(registry):
    return {
        (sample.name, sample.labels.get("le")): sample.value
        for family in registry.collect()
        for sample in family.samples
        if family.name == "hedgerun_move_seconds" and not sample.name.endswith("_created")
    }


def test_the_times_of_moves_fall_into_the_same_buckets_as_in_the_librarys_histogram():
    ours, theirs = CollectorRegistry(), CollectorRegistry()
    ours.register(moves := MoveMetrics())
    histogram = Histogram("hedgerun_move_seconds", "", buckets=LATENCY_BUCKETS, registry=theirs)

    for seconds in (0, 60, *LATENCY_BUCKETS, *(bound * 1.01 for bound in LATENCY_BUCKETS)):
        moves.observe(seconds)
        histogram.observe(seconds)

    assert samples_in(ours) == samples_in(theirs)
    assert samples_in(ours)["hedgerun_move_seconds_bucket", "0.001"] == 2


def test_a_scrape_can_ask_for_a_metric_of_moves_by_name():
    registry = CollectorRegistry()
    registry.register(MoveMetrics())

    for name in ("hedgerun_moves_total", "hedgerun_move_seconds_count"):
        (family,) = registry.restricted_registry([name]).collect()
        assert {sample.name for sample in family.samples} == {name}


def test_slow_moves_strain_a_node_only_while_more_of_them_come():
    overload = Overload(moves := MoveMetrics())

    def probe_ten_times(move_seconds):
        for _ in range(10):
            for _ in range(30):
                moves.observe(move_seconds)
            overload.observe_loop(0)

    probe_ten_times(5)
    assert overload.is_lasting
    probe_ten_times(0.001)
    assert not overload.is_lasting
