"""The texts in an attached file, which may be a zip, with zips inside it."""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator

from railbird_core.errors import PokerError
from railbird_grammar.decoding import decode_text

MOST_HISTORY_BYTES = 64 * 2**20
MOST_FILES = 20_000
DEEPEST_ZIP = 3
ZIP_START = b"PK\x03\x04"
EXPORTED_FILES = ("hands.ohh", "hands.csv", "decisions.csv")  # of our own zip, where the first has all the hands
_HIDDEN = re.compile(r"(?i)(?:^|/)(?:\.[^/.]|__MACOSX/|thumbs\.db$|desktop\.ini$)")
_DAMAGE = (zipfile.BadZipFile, EOFError, NotImplementedError, OSError, RuntimeError, lzma.LZMAError, zlib.error)


class _Unpacker:
    def __init__(self) -> None:
        self.bytes_left = MOST_HISTORY_BYTES
        self.files_left = MOST_FILES

    def texts(self, data: bytes, depth: int) -> Iterator[str | None]:
        if depth == DEEPEST_ZIP:
            raise PokerError(f"That has zips more than {DEEPEST_ZIP} deep. Unpack it first")
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if not (one.is_dir() or _HIDDEN.search(one.filename))]
            if tuple(one.filename for one in members) == EXPORTED_FILES:
                members = members[:1]
            self.files_left -= len(members)
            if self.files_left < 0:
                raise PokerError(f"That zip has more than the limit of {MOST_FILES:,} files")
            for member in sorted(members, key=lambda one: one.filename):
                with archive.open(member) as file:
                    content = file.read(self.bytes_left + 1)
                self.bytes_left -= len(content)
                if self.bytes_left < 0:
                    raise PokerError(f"That zip unpacks to more than the limit of {MOST_HISTORY_BYTES // 2**20} MiB")
                if content.startswith(ZIP_START):
                    yield from self.texts(content, depth + 1)
                    continue
                try:
                    yield decode_text(content)
                except PokerError:
                    yield None


def texts_in(data: bytes) -> list[str | None]:
    """The file's text, or that of each file in a zip by name. None stands for one that is not text."""
    if not data.startswith(ZIP_START):
        return [decode_text(data)]
    try:
        return list(_Unpacker().texts(data, 0))
    except _DAMAGE:
        raise PokerError("That zip is damaged or has a password. Unpack it, and attach the text") from None
