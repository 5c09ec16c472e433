"""What the server answers when it has replayed moves or a record."""

from pydantic import Field

from hedgerun.core.position import Reason
from hedgerun.core.record.replaying import Replayed
from hedgerun.protocol.limits import NAME_CHARACTERS
from hedgerun.protocol.models import Open, View
from hedgerun.protocol.names import shown_name, without_controls
from hedgerun.protocol.positions import BarePosition, PositionView

_SKIPPED_LINES, _SKIPPED_CHARACTERS = 20, 100


class RecordResult(View):
    winner: int | None
    reason: Open[Reason] | None = Field(description="Null if the record gives none that is known.")


class RecordView(View):
    number: int = Field(description="Its place in the file, from 1.")
    starter: int
    names: list[str | None] = Field(description="By seat. Null where the record has none.")
    result: RecordResult | None = Field(description="Also one that came about off the board.")
    skipped: list[str] = Field(
        [], description="The lines that were taken for a title or a closing remark, shortened."
    )

    @classmethod
    def of(cls, replayed: Replayed, number: int) -> "RecordView":
        line, names, ending, skipped = replayed
        return cls(
            number=number,
            starter=line[0].turn or 0,
            names=[shown_name((name or "")[:NAME_CHARACTERS]) for name in names],
            result=RecordResult(**ending._asdict()) if ending else None,
            skipped=_shortened(skipped),
        )


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) > _SKIPPED_LINES:
        lines = [*lines[: _SKIPPED_LINES // 2], "…", *lines[-_SKIPPED_LINES // 2 :]]
    return [
        without_controls(line[:_SKIPPED_CHARACTERS]) + "…" * (len(line) > _SKIPPED_CHARACTERS)
        for line in lines
    ]


class _FromAFile(View):
    record: RecordView | None = Field(None, description="What was replayed.")
    records: int = Field(1, description="How many records the text holds.")


class LastPosition(_FromAFile, PositionView):
    pass


class Positions(_FromAFile):
    positions: list[BarePosition]
