"""Room codes, which people read aloud and type on phones."""

import re
import secrets
import unicodedata

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # without I, O, 0 and 1, which look alike
_LENGTH = 6
_CODE = re.compile(f"[{_LETTERS}]{{{_LENGTH}}}")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u2212\u200b-\u200f\ufeff]")


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def read_code(typed: str) -> str | None:
    code = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper()
    return code if _CODE.fullmatch(code) else None
