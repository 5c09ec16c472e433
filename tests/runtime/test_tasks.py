from types import SimpleNamespace

import pytest

from hedgerun.runtime.process.tasks import until_the_next


@pytest.mark.parametrize(
    ("now", "period", "wait"),
    [(10.1, 0.5, 0.4), (10.1, 2, 1.9), (10.499, 0.5, 0.501), (10.501, 0.5, 0.499), (10.1, 0, 0)],
)
def test_regular_work_waits_for_a_round_moment_and_never_comes_twice_for_one(
    monkeypatch, now, period, wait
):
    monkeypatch.setattr(
        "hedgerun.runtime.process.tasks.time", SimpleNamespace(monotonic=lambda: now)
    )
    assert until_the_next(period) == pytest.approx(wait)
