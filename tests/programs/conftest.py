import pytest

from tests.support.connected import Connected


@pytest.fixture
async def connect(world, tmp_path):
    """Starts `hedgerun connect` on the world's first node, and waits until it is online."""
    started = []

    async def start(*flags, **options):
        node = world.nodes[0] if world.nodes else await world.node()
        started.append(program := Connected(node.url, tmp_path, *flags, **options))
        return await program.come_online()

    yield start
    for program in started:
        if program.is_running:
            program.kill()
