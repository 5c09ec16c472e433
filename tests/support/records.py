"""One game as people type and save it."""

import json
from pathlib import Path

_UNTAGGED = "bare brackets colons-dashes json-list json-object letter-first-walls title-no-tags"

FOLDER = Path(__file__).parents[1] / "cases" / "records"
SAME = sorted(path.name for path in FOLDER.glob("same-*.txt"))
REFUSED = {
    "refused-other-spelling.txt": ("bad_notation", 8),
    "refused-crossing-wall.txt": ("wall_crosses", 8),
    "refused-move-after-the-end.txt": ("game_over", 22),
}
UNTAGGED = {f"same-{name}.txt" for name in _UNTAGGED.split()}
SAME_END = {"variant": "wallrush-2", "ply": 22, "winner": 1, "pawns": ["g8", "d1"]}

_TAGS = '[Variant "pointrush-3"]\n[Starter "0"]\n'
_ROUNDS = "1. f2 b6 f10\n2. h10h out f9\n3. e3v f8\n"
TYPED_END = {"ply": 8, "turn": 0, "pawns": ["f2", None, "f8"], "walls": ["h10h", "e3v"]}
TYPED = {
    "plain": f"{_TAGS}\n{_ROUNDS}",
    "capitals": f"{_TAGS}\n{_ROUNDS}".upper(),
    "one line": f"{_TAGS}{_ROUNDS}".replace("\n", " "),
    "old Mac line ends": f"{_TAGS}\n{_ROUNDS}".replace("\n", "\r"),
    "BOM and CRLF": f"\ufeff{_TAGS}\n{_ROUNDS}\n\n".replace("\n", "\r\n"),
    "title": f"Sunday [final] {{with Zoë}}, game 2.\n\n{_TAGS}\n{_ROUNDS}",
    "title in brackets": f"[Club night] round 2\n{_TAGS}{_ROUNDS}",
    "comments among tags": f'{{a\n[b "c"]}}[Variant "pointrush-3"] {{e2}}\n[Date 2026]\n{_ROUNDS}',
    "chess ending": f"{_TAGS}{_ROUNDS} *\n",
    "curly quotes": f"[Variant “pointrush-3”]\n{_ROUNDS}",
    "no quotes": f"  [variant pointrush-3 ]\n[Starter amber]\n{_ROUNDS}",
    "awkward name": f'{_TAGS}[Amber "a \\"b] {{c \\\\"]\n{_ROUNDS}',
    "semicolons": f"{_TAGS}f2;b6;f10; h10h ;out;f9;e3v;f8;",
    "slashes": f"{_TAGS}f2/b6/f10 / h10h/out/f9 / e3v/f8",
    "tabs": f"{_TAGS}1.\tf2\tb6\tf10\n2.\th10h\tout\tf9\n3.\te3v\t\tf8",
    "bare numbers": f"{_TAGS}1,f2,b6,f10\n2,h10h,out,f9\n3,e3v,,f8",
    "tight numbers": f"{_TAGS}1)f2,b6,f10 2)h10h,out,f9 3...e3v,f8.",
    "comments": f"{_TAGS}{{a; b\n[c] e5}} f2{{!}}b6 f10 h10h out f9 e3v f8 {{}}",
    "pasted spaces": f"{_TAGS}f2\u00a0b6\u2009f10\u200b h10h\u3000out f9 e3v f8",
    "marks": f"{_TAGS}f2! b6?! f10 $1 h10h$14 out !? f9\u203c e3v?? f8!.",
    "side lines": f"{_TAGS}1) f2 (1. e1 {{:)}} (g1 $2)\ngame 3) b6(a5) f10 2) h10h out f9 e3v f8",
    "walls letter first": f"{_TAGS}f2 b6 f10 HH10 out f9 ve3 f8",
    "brackets below tags": f"{_TAGS}[f2 b6 f10 h10h out f9 e3v f8]",
    "a Python list": _TAGS + str(["f2", "b6", "f10", "h10h", "out", "f9", "e3v", "f8"]),
    "JSON on many lines": json.dumps(
        {"variant": "pointrush-3", "seats": [{}], "moves": _ROUNDS}, indent=1
    ),
    "full width": f"{_TAGS}\uff46\uff12\uff0cb6 f10 h10h out f9 e3v f8",
}


def text_of(name):
    encoding = "utf-16" if "utf16" in name else "cp1252" if "cp1252" in name else "utf-8"
    return (FOLDER / name).read_bytes().decode(encoding)
