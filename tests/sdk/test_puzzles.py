"""The packed SDK's puzzles, in Node.js."""

import json

from tests.puzzles.examples import ONE_WALL
from tests.sdk.test_sdk import node
from tests.support.programs import printed_by


async def test_a_program_finds_solves_and_gives_up_puzzles(project, world):
    ada = await world.player()
    game = await ada.resign((await ada.play_on_one_device("wallrush-centre")).id)
    code = f"""
        import {{ Client }} from "hedgerun";
        const {{ puzzles }} = new Client("{world.nodes[0].url}", {{token: "{ada.token}"}});
        const next = await puzzles.next({{variant: "pointrush-2", theme: "long"}});
        console.log(JSON.stringify([
            [next.variant, next.themes.includes("long"), (await puzzles.next()).variant],
            (await puzzles.attempt("{ONE_WALL.id}", {ONE_WALL.answers.line()})).status,
            (await puzzles.attempt(next.id, [], {{give_up: true}})).status,
            (await puzzles.read(next.id)).solved,
            (await puzzles.record()).attempted,
            (await puzzles.daily()).id,
            await puzzles.missedWins("{game.id}"),
        ]));"""
    printed = await printed_by(await node(project, "--input-type=module", "-e", code))
    chosen, daily = ["pointrush-2", True, "wallrush-2"], (await ada.daily_puzzle()).id
    assert json.loads(printed) == [chosen, "solved", "wrong", False, 2, daily, []]
