"""Programs that a test runs to their end."""


async def printed_by(process):
    """All that it prints. It must succeed, and is killed if the test gives up first."""
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    assert process.returncode == 0
    return output.decode()
