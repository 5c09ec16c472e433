"""Which characters of a name are kept, and whether they show anything."""

import unicodedata

import regex  # `re` knows no Unicode properties

# Control characters and direction marks could reorder or break the text around a name.
# Joiners, variation selectors and tags stay: emoji, flags and Persian need them.
_CONTROLS = regex.compile(r"[\p{Control}\p{Bidi_Control}\p{Surrogate}\u200b\ufeff]")
_BREAKS = regex.compile(r"[\t-\r\x85\u2028\u2029]+")
# A mark needs a letter to stand on. Unicode counts the last three as symbols, which fonts leave
# empty: the blank Braille pattern, the null notehead and the place of an embedded object.
_BLANK = regex.compile(
    r"[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Format}\p{Nonspacing_Mark}"
    r"\u2800\U0001d159\ufffc]*"
)
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_UNSEARCHED = regex.compile(r"[\p{Nonspacing_Mark}\p{Default_Ignorable_Code_Point}]")


def without_controls(typed: str) -> str:
    return _CONTROLS.sub("", _BREAKS.sub(" ", typed)).strip()


def shown_name(typed: str) -> str | None:
    """The name as it is kept, or None if it would draw nothing."""
    name = without_controls(typed)
    return None if _BLANK.fullmatch(name) else name


def as_it_reads(name: str) -> str:
    """Equal for names that a reader would take for one. Accents and other marks still count."""
    return " ".join(_IGNORABLE.sub("", unicodedata.normalize("NFKC", name)).casefold().split())


def folded(name: str) -> str:
    """For searching: without case, accents, lookalike forms or characters that draw nothing."""
    return _UNSEARCHED.sub("", unicodedata.normalize("NFKD", without_controls(name)).casefold())
