"""How much a client may send, hold and ask for."""

from typing import Literal, NamedTuple

from hedgerun.protocol.errors import ApiError

HEAD_BYTES = 16 * 1024
BODY_BYTES = 128 * 1024
FRAME_BYTES = 4 * 1024
FRAME_BYTES_TO_CLOSE = 1024 * 1024  # a frame this large is not even read
NESTING = 8
ITEMS = 2_000  # four times the moves of the longest game
NAME_CHARACTERS = 40
NOTICE_CHARACTERS = 500
EXTERNAL_ID_CHARACTERS = 255
RECORD_CHARACTERS = 64 * 1024
REQUEST_SECONDS = 30  # in which a poor mobile line carries the longest body
HELLO_SECONDS = 10
MESSAGE_SECONDS = 10
WATCHES_PER_SOCKET = 100
SOCKETS_PER_PLAYER = 20  # on one node
LIVE_GAMES_PER_PLAYER = 100
DEVICES_PER_PLAYER = 20
LINKS_PER_PLAYER = 5  # that are not yet used
FOLLOWS_PER_PLAYER = 200
BLOCKS_PER_PLAYER = 200
CHALLENGES_PER_PLAYER = 20  # that they have made, and that are open
DAILY_ROOMS_PER_PLAYER = 20  # that they are in, and that are open
TOURNAMENTS_PER_ORGANISER = 20  # that are not over
TOURNAMENT_NAME_CHARACTERS = 80
TOURNAMENT_PLAYERS = 1_000
ROUND_ROBIN_PLAYERS = 20
SWISS_ROUNDS = 30
TOURNAMENT_IDLE_DAYS = 14
ARENA_MINUTES = 60 * 24 * 60  # two months, for daily clocks
ARENA_GAMES = 20_000  # after which it pairs no more
WAITING_PLIES = 6_000  # of all analyses together: about ten minutes of one core
WAITING_HINTS = 100
WAITING_MISSED_WIN_SEARCHES = 20
ATTEMPT_MOVES = 40  # at a puzzle
UNREAD_BYTES_PER_SOCKET = 256 * 1024
BYTES_A_UNIT = 2 * 1024


class Rate(NamedTuple):
    """At most `most` of something in each window of `seconds`, over all nodes together."""

    name: str
    most: int
    seconds: int
    per: Literal["player", "address"] = "player"


# For each address, and so sized for a class of 35 behind one, as test_class.py checks.
NEW_PLAYERS = Rate("new players", 300, 600, per="address")
# Together, 1,800 tries in ten minutes at a billion codes.
ANONYMOUS_CODE_GUESSES = Rate("wrong room codes with no token", 300, 600, per="address")
SHARED_CODE_GUESSES = Rate("wrong room codes from this address", 1_500, 600, per="address")
NEW_TOKENS = Rate("tries of a link or recovery code", 1_200, 600, per="address")  # at 60 bits
KEY_GUESSES = Rate("wrong server keys", 60, 60, per="address")
REQUESTS = Rate("requests", 24_000, 60, per="address")
# Sockets and watches have rates of their own, so that nothing else keeps a player from resuming.
NEW_SOCKETS = Rate("new sockets", 12_000, 60, per="address")
# What requests cost beyond the simplest one. A unit is about a quarter of a millisecond of a core,
# so this is a quarter of one core. It is a rate of its own, so that using it up stops no game.
WORK = Rate("units of work", 60_000, 60, per="address")
# For each player.
CODE_GUESSES = Rate("wrong room codes", 40, 600)
NEW_GAMES = Rate("new games", 60, 60)
TAKEBACKS = Rate("takebacks", 60, 60)
HINTS = Rate("hints", 60, 60)
ANALYSES = Rate("analyses", 60, 60)
ANALYSED_PLIES = Rate("plies to analyse", 1_000, 600)  # only those that are not yet cached
MISSED_WIN_SEARCHES = Rate("searches for missed wins", 30, 600)  # that are not yet cached
PUZZLE_MOVES = Rate("moves in puzzles", 600, 60)
NEW_ROOMS = Rate("new rooms", 30, 60)
NEW_CHALLENGES = Rate("new challenges", 30, 60)
NEW_TOURNAMENTS = Rate("new tournaments", 30, 600)
FOLLOWS = Rate("follows and blocks", 60, 60)
PUSHES = Rate("pushes of challenges to one player", 20, 3_600, "player")
SUBSCRIPTIONS = Rate("subscriptions to pushes", 30, 60, "player")
PHRASES = Rate("phrases", 10, 60)
NEW_CODES = Rate("new links and recovery codes", 30, 60)
EXPORTS = Rate("exports", 10, 600)
MOVES = Rate("moves", 1_200, 60)
WATCHES = Rate("watches", 1_200, 60)  # with no token, a watch counts as a request


def check_record_length(text: str) -> None:
    if len(text) > RECORD_CHARACTERS:
        raise ApiError("too_large", f"A record has at most {RECORD_CHARACTERS:,} characters.")
