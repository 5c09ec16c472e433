import pytest

from tests.deploy.stack import Stack

QUICK = {
    "HEDGERUN_QUICK_MATCH_SECONDS": 0.5,
    "HEDGERUN_BOT_PACE_SECONDS": 0,
    "HEDGERUN_THINK_SCALE": 0.02,
    "HEDGERUN_BOT_WORKERS": 1,
}


@pytest.fixture(scope="module")
def new_stack(tmp_path_factory):
    def new(settings=(), **replicas):
        return Stack(tmp_path_factory.mktemp("stack"), replicas, **QUICK | dict(settings))

    return new
