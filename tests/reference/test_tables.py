import re
from collections import defaultdict

from prometheus_client.parser import text_string_to_metric_families

from docs.write_reference import PAGE, reference
from hedgerun.cli.serve import SERVICES


def test_the_reference_page_is_what_the_code_says():
    assert PAGE.read_text(encoding="utf-8") == reference(), "Run `make reference`."


async def test_the_page_lists_exactly_the_metrics_that_a_server_shows(world, tmp_path, monkeypatch):
    monkeypatch.setattr("hedgerun.bots.worker.pool._WARM_AT_START", defaultdict(int))
    node = await world.node(*SERVICES, bot_workers=1, database_url=f"sqlite:///{tmp_path}/a")
    text = await (await world.http.get(f"{node.url}/metrics")).text()

    shown = {family.name for family in text_string_to_metric_families(text)}
    listed = set(re.findall(r"^\| `(hedgerun_\w+?)(?:_total)?`", PAGE.read_text(), re.MULTILINE))
    assert {name for name in shown if not name.startswith("process_")} == listed
