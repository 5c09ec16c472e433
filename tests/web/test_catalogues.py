"""Each language has every message, and the page has no word that is not in one."""

import ast
import json
import re
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from hedgerun.protocol.challenges import ChallengeStatus
from hedgerun.protocol.errors import CODES
from hedgerun.web.assets import STATIC
from hedgerun.web.catalogues import entries_in, named_in, read_catalogues

ROOT = Path(__file__).parents[2]
LANGUAGES = sorted(path.stem for path in (STATIC / "languages").glob("*.ftl"))
ENGLISH = entries_in(STATIC / "languages/en.ftl")
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# Keys, the tags of a record, and words of the server's that the page looks for.
NOT_SHOWN = {"Enter", "Cache-Control", "Former player", "Unknown device"}
# The page sends nothing that could get the first two. To a player, the last is just `unavailable`.
CAUSES_FOR_PROGRAMS = {"cursor_lost", "idempotency_key_reused", "archive_unreachable"}


@pytest.fixture(scope="module")
def found():
    if not (ROOT / "node_modules/acorn").exists():
        pytest.skip("needs Fluent and Acorn from npm")
    script = Path(__file__).parent / "node/words.js"
    return json.loads(subprocess.check_output(["node", script, STATIC]))


def test_there_are_the_promised_languages():
    assert {"en", "es", "pt", "fr", "de", "ja", "zh", "ar"} <= set(LANGUAGES)


@pytest.mark.parametrize("tag", LANGUAGES)
def test_a_language_has_every_message_with_the_same_placeholders(found, tag):
    english, own = found["catalogues"]["en"]["messages"], found["catalogues"][tag]
    # Fluent leaves out an entry that it cannot parse.
    assert set(own["messages"]) == set(entries_in(STATIC / f"languages/{tag}.ftl")) == set(ENGLISH)
    for name, message in own["messages"].items():
        source = english[name]
        assert (message["shows"], message["tags"]) == (source["shows"], source["tags"]), name
        assert not message["refers"], f"{name} may be sent without the message that it refers to"
        given = {*source["shows"], *(choice["by"] for choice in source["choices"])}
        cases = [choice for choice in source["choices"] if not set(choice["keys"]) <= PLURALS]
        assert all(choice in message["choices"] for choice in cases), name
        for choice in message["choices"]:
            assert choice["by"] in given, name
            is_a_plural = choice not in cases and not choice["isOrdinal"] and name != "ordinal"
            assert not is_a_plural or set(choice["keys"]) >= set(own["plurals"]), name


def test_no_template_or_string_holds_a_bare_english_word(found):
    bare = {
        name: words
        for name, module in found["modules"].items()
        if (words := set(module["english"]) - NOT_SHOWN)
    }
    assert bare == {}
    page = (STATIC / "index.html").read_text()
    assert not re.search(r'>[^<$]*[a-z][^<]*<|(aria-label|title|alt)="[^"$]', page, re.IGNORECASE)


def test_every_message_that_the_code_names_exists_and_every_message_is_named(found):
    asked = {name for module in found["modules"].values() for name in module["ids"]}
    assert len(asked) > 500
    assert asked - set(ENGLISH) == set()
    sources = [*(STATIC / "js").rglob("*.js"), *STATIC.parent.glob("*.py")]
    is_named = named_in("".join(path.read_text() for path in sources))
    assert [
        name for name in ENGLISH if not is_named(name.removesuffix("-you")) and not is_named(name)
    ] == []


def causes_in(source):
    """Those given to an error as it is made, or set on one."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and re.search("Error$|refusal$", ast.unparse(node.func)):
            given = [keyword.value for keyword in node.keywords if keyword.arg == "cause"]
        elif isinstance(node, ast.Assign) and ".cause" in ast.unparse(node.targets[0]):
            given = getattr(node.value, "elts", [node.value])
        else:
            continue
        yield from (one.value for one in given if isinstance(one, ast.Constant))


def test_every_code_and_cause_of_an_error_has_a_message():
    paths = [path for folder in ("shared", "services") for path in (ROOT / folder).rglob("*.py")]
    sources = [source for path in paths if re.search(r"cause\b.*=", source := path.read_text())]
    causes = {cause for source in sources for cause in causes_in(source)}
    causes |= set(get_args(ChallengeStatus)) - {"open"}

    assert {f"error-{code}" for code in CODES} <= set(ENGLISH)
    worded = {name.removeprefix("cause-") for name in ENGLISH if name.startswith("cause-")}
    assert worded == causes - CAUSES_FOR_PROGRAMS


def test_one_file_adds_a_language_and_english_fills_its_gaps(tmp_path):
    choice = "walls =\n    { $count ->\n        [one] one wall\n\n       *[other] walls\n}"
    (tmp_path / "en.ftl").write_text(f"# A note\nwall = Wall\n{choice}\n\nlevel-easy = Easy\n")
    (tmp_path / "nl.ftl").write_bytes("\ufeffwall=Muur\r\n".encode())

    first, rest = read_catalogues(tmp_path)["nl"].split('t("wall"), t(`level-${level}`)')

    assert (first, rest) == ("wall=Muur\nlevel-easy = Easy", choice)
