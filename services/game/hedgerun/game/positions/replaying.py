"""Replaying the moves or the record in a request, without holding up other work."""

from collections.abc import Sequence
from typing import NamedTuple

from hedgerun.core.record.replaying import Replayed, replay_in_steps
from hedgerun.core.record.splitting import no_such_record, split_records
from hedgerun.core.refusal import RuleError
from hedgerun.protocol import limits
from hedgerun.protocol.positions import PositionRequest
from hedgerun.runtime.process.lane import Lane


class Chosen(NamedTuple):
    replayed: Replayed
    records: int  # how many the request held


async def replay_request(lane: Lane, body: PositionRequest) -> Chosen:
    records = await _split(lane, body)
    if body.number > len(records):
        raise no_such_record(body.number, len(records))
    try:
        steps = replay_in_steps(records[body.number - 1], body.variant, body.starter)
        (replayed,) = filter(None, await lane.collect(steps))
    except RuleError as fault:
        if len(records) == 1:
            raise
        detail = f"Record {body.number} of {len(records)}: {fault.detail}"
        raise RuleError(
            fault.code, detail, fault.ply, cause=fault.cause, values=fault.values
        ) from None
    return Chosen(replayed, len(records))


async def _split(lane: Lane, body: PositionRequest) -> Sequence[str | list[str]]:
    text = body.moves if body.record is None else body.record
    if not isinstance(text, str):
        return [text or []]
    if body.record is None and not text.strip():
        return [[]]
    pieces = split_records(text.splitlines(keepends=True), limits.RECORD_CHARACTERS)
    records = [one for one in await lane.collect(pieces) if one is not None]
    limits.check_record_length(records[-1])
    return records
