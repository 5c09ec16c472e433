"""What holds even when Redis loses its data. Each check yields what it finds broken."""


def no_revocation_was_undone(journal):
    yield from journal.undone


def no_recorded_game_reopened(journal):
    yield from journal.reopened
    for loss in journal.losses:
        yield from _changed_since(loss.recorded, journal)


def every_result_that_redis_kept_arrived(journal):
    for number, loss in enumerate(journal.losses):
        lost_later = set().union(*(later.gone for later in journal.losses[number + 1 :]))
        kept = {key: moves for key, moves in loss.backlog.items() if key not in lost_later}
        yield from _changed_since(kept, journal)


def _changed_since(ended, journal):
    in_sql = dict(journal.archived_games)
    for game_id, moves in ended.items():
        game, _ = journal.games.get(game_id, (None, []))
        if not (game and game.result and game.moves == moves == in_sql.get(game_id)):
            yield f"{game_id} had ended after {moves}, and SQL has {in_sql.get(game_id)}"
