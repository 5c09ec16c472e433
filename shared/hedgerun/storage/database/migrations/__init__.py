"""Alembic's migrations, which the first process to meet an older archive runs."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

_FOLDER = Path(__file__).parent


def revisions() -> list[str]:
    """All that this release knows, the last one first."""
    return [script.revision for script in ScriptDirectory(_FOLDER).walk_revisions()]


def upgrade(connection: Connection, to: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, to)
