"""Range files and .env files, as people save them."""

from pathlib import Path

import pytest

from railbird import settings
from railbird.errors import Unavailable
from railbird_grammar.decoding import decode_text
from tests.asking import data, refusal

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251"]
LINE_ENDS = ["\n", "\r\n", "\r", "\n\n", " \n"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("line_end", LINE_ENDS)
def test_a_range_file(encoding, line_end):
    file = line_end.join(["", "AA–JJ", "“AKs”", "AQs:0.5,", ""]).encode(encoding)
    assert data("range", file=file)["text"] == "JJ+,AKs,AQs:0.5"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, encoding) for text in ("Игрок: 10 €", "Müller zahlt für den Café") for encoding in ENCODINGS[:5]),
        ("Игрок", "cp1251"),
        ("Müller zahlt für den Café", "cp1252"),
    ],
)
def test_letters_that_differ_between_code_pages(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_a_file_cut_short_inside_a_letter_loses_only_that_letter():
    assert decode_text("A♠K♠, Q♥Q♦".encode()[:-1]) == "A♠K♠, Q♥Q\ufffd"


@pytest.mark.parametrize("stray", [b"\xff", b"\x81", b"\xe9"])
def test_a_stray_byte_is_never_read_as_another_range(stray):
    assert refusal("range", file="A♠K♠, Q♥Q♦\n".encode() + stray + b"\nJJ")["line"]


@pytest.mark.parametrize(
    ("question", "same_as"),
    [
        ("fold vs Q7", "fold QsQc vs Q7"),
        ("fold times 2 vs Q7", "fold QsQc times 2 vs Q7"),
        ("hits on Kh9h4c", "hits QsQc on Kh9h4c"),
        ("push AK 2p", "push AK 2p vs QsQc"),
        ("range QQ except", "range QQ except QsQc"),
        ("range 50%($file),AA", "range QsQc:0.5,AA"),
    ],
)
def test_an_attached_range_takes_the_open_place(question, same_as):
    assert dict(data(question, file=b"QsQc"), parts=None) == dict(data(same_as), parts=None)


@pytest.mark.parametrize("question", ["equity AhKh vs $file", "equity AhKh vs", "equity AhKh"])
def test_where_an_attached_range_goes(question):
    assert data(question, file=b"QsQc")["players"][0]["equity"] == pytest.approx(0.4621446)


def test_faults_in_a_file():
    assert refusal("equity AK vs $file", file=b"AA\nKKs") | {"line": 2, "column": 1} == refusal(
        "equity AK vs $file", file=b"AA\nKKs"
    )
    assert "not plain text" in refusal("range", file=b"\x89PNG\r\n\x1a\n\x00\x00\x00\x01")["message"]
    assert "64 KiB" in refusal("range", file=b"AA," * 30_000)["message"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=a.b.c",
        'export DISCORD_TOKEN = "a.b.c" # mine',
        "discord_token=“a.b.c”",
        "DISCORD_TOKEN=Bot a.b.c",
    ],
)
def test_an_env_file(encoding, line):
    Path(".env").write_bytes(
        f"{line}\r\n\r\n# the bot’s prefix\r\nRAILBIRD_PREFIX=?\r\nRAILBIRD_SHARD_COUNT=\r\n".encode(encoding)
    )
    assert (settings.load().token.get_secret_value(), settings.load().prefix) == ("a.b.c", "?")


def test_the_environment_outranks_the_file(monkeypatch):
    Path(".env").write_text("RAILBIRD_PREFIX=?")
    monkeypatch.setenv("RAILBIRD_PREFIX", "rb!")
    assert settings.load().prefix == "rb!"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("RAILBIRD_SHARD_COUNT=s3cret", "RAILBIRD_SHARD_COUNT"),
        ("RAILBIRD_SHARD_IDS=0,1", "RAILBIRD_SHARD_COUNT"),
        ("DISCORD_TOKEN=s3cret x", "DISCORD_TOKEN"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(line, named):
    Path(".env").write_text(line)
    with pytest.raises(Unavailable, match=named) as caught:
        settings.load()
    assert "s3cret" not in str(caught.value)


def test_a_misspelt_setting_is_pointed_out():
    Path(".env").write_text("DISCORD_TOKN=s3cret")
    assert settings.misspelt() == ["DISCORD_TOKN is not a setting. Did you mean DISCORD_TOKEN?"]


@pytest.mark.parametrize(
    "text",
    [
        "AA,100%\nAKs,75%\n99,50%\n",
        "Hand;Weight\r\nAA;1\r\nAKs;0,75\r\n\r\n99;0,5\r\n",
        "Button opens\n\nHand\tFrequency\naa\t100\naks\t75\n99\t50\n",
        '"AA","1"\n"AKs","0.75"\n"99","0.5"',
        "```csv\nAA,1\nAKs,0.75\n99,0.5\n```\n",
    ],
)
def test_two_columns_are_hands_and_weights(text):
    assert data("range", file=text.encode())["text"] == "AA,99:0.5,AKs:0.75"


@pytest.mark.parametrize("text", ["ZZ,1\nAKs,0.75\n99,0.5\n", "AA,75\nKK,65\n", "AA,1\nAKs,n/a\n"])
def test_a_sheet_with_a_bad_or_doubtful_row_is_refused(text):
    assert refusal("range", file=text.encode())["message"]
