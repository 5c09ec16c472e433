import pytest

from hedgerun.protocol.encodings import Encoding, encoding_of

RECORD = '[Teal "Zoë"]\n\n1. e2 e8\n'


@pytest.mark.parametrize("name", ["utf-8", "utf-16", "utf-16le", "utf-16be", "windows-1252"])
def test_an_encoding_is_named_as_a_browser_knows_it(name):
    assert Encoding.of(RECORD.encode(name)).encoding == name


def test_a_file_that_begins_with_no_accent_is_read_as_utf_8():
    head = b"1. e2 e8\n" * 100
    assert (head + RECORD.encode()).decode(encoding_of(head)).endswith(RECORD)
    assert Encoding.of(head).encoding == "utf-8"
