import pytest

from hedgerun.protocol.players import Naming

INVISIBLE = "\u00ad\u034f\u115f\u1160\u17b5\u180e\u2061\u2800\u3164\ufe0e\uffa0\U000e0020\U000e0100"


@pytest.mark.parametrize("name", [*INVISIBLE, " ".join(INVISIBLE), "\u0301\u0301"], ids=ascii)
def test_a_name_that_draws_nothing_counts_as_blank(name):
    assert Naming(name=name).name is None


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "Zoe\u0308",
        ".",
    ],
    ids=ascii,
)
def test_emoji_and_scripts_that_need_joiners_stay_whole(name):
    assert Naming(name=name).name == name
