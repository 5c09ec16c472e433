"""What tags, comments and rounds look like."""

import re

QUOTES = "\"'“”„\u2018\u2019«»"
TAGS_THAT_COUNT = ("variant", "starter")

# No tag has \" outside its quotes. If one could, a line of them would take quadratic time.
TAG_OR_COMMENT = re.compile(
    r"""
      \[ [ \t]*+
      (?! (?: [0-9]++ | [hv]?[a-k][0-9]{1,2}[hv]? ) [ \t:]++  # moves in brackets,
          (?! ["“] [^\n"“”]*+ ["“”] ) )  # unless a value in quotes follows
      (?P<name>\w++) [ \t:=]++
      (?P<value> (?: (?<!\\) "(?:[^"\\\n]|\\.)*+" | [^][\n"] )*+ ) \]
    | \{ [^{}]*+ \}
    """,
    re.VERBOSE | re.IGNORECASE,
)
COMMENT = re.compile(r"\{[^{}]*+\}")
# A move, or a try at one such as e3-f3. Skipped as a title, it would change the game unseen.
LIKE_A_MOVE = re.compile(r"(?<!\w)[hv]?[a-k][0-9]{1,2}(?![0-9])", re.IGNORECASE)
FIRST_ROUND = re.compile(r"\s*+1 ?[.):](?!\.)")
JSON_GAME = re.compile(r'\s*+\{(?=\s*+").*?"(?:moves|historyCsv)"\s*+:', re.DOTALL | re.IGNORECASE)


def is_surely_a_tag(found: re.Match[str]) -> bool:
    """Above the first of these, other brackets are part of a title."""
    name = found["name"]
    return bool(name) and (
        name.lower() in TAGS_THAT_COUNT or found["value"].startswith(tuple(QUOTES))
    )
