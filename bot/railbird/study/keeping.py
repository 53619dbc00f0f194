"""Putting reviewed hands on a shelf. Nothing is kept unless the asker says so."""

import time
from collections.abc import Sequence
from dataclasses import replace

from railbird.model.asker import Asker
from railbird.model.kept_hand import NewHand, Shelf, Tags
from railbird.options.community import server_of
from railbird.options.shelf_options import hashed
from railbird.replies.wording import code, count, plain, sentences
from railbird.storage import kept_grades, kept_hands
from railbird_core.errors import PokerError
from railbird_core.review.grades import Grade, ending_of
from railbird_core.review.record import HandRecord
from railbird_grammar.histories import stored
from railbird_grammar.styles import style_of

DAY = 86400


def new_hand(record: HandRecord, grades: Sequence[Grade]) -> NewHand:
    """Without the teller's own words, which could name someone."""
    reads = tuple(read for read in record.background.reads if style_of(read.words))
    bare = replace(record, number=1, background=replace(record.background, left_out=(), reads=reads))
    return NewHand(record.key, stored.text_of(bare), record.day, ending_of(record), grades, record.tags)


def add_one(shelf: Shelf, player: int, record: HandRecord, grades: Sequence[Grade], tags: Tags) -> kept_hands.Added:
    """A day's single hands count as one upload."""
    if record.hero is None or not record.hero_cards:
        raise PokerError("I keep a hand only with your seat and your cards. Give them first, as in btn, or with AKs")
    return kept_hands.add(shelf, player, [new_hand(record, grades)], tags, int(time.time() // DAY * DAY))


def keep_one(asker: Asker, record: HandRecord, grades: Sequence[Grade], tags: Tags, shares: bool) -> str:
    """Keep or share a hand, and say so."""
    shelf = Shelf.of_server(server_of(asker)) if shares else Shelf.of_player(asker.user)
    # The library goes by the day of sharing.
    [number], is_new = add_one(shelf, asker.user, replace(record, day=None) if shares else record, grades, tags)
    done = "shared" if shares else "kept"
    opens = code(f"{asker.prefix}{shelf.command} {number}")
    return sentences(f"**{done.title() if is_new else f'Already {done}'}** as {opens}.", plain(hashed(tags)))


def regrade(asker: Asker, record: HandRecord, grades: Sequence[Grade]) -> None:
    """Give a kept hand the verdicts of its full review, so that the list agrees with it."""
    kept_grades.fill_in(Shelf.of_player(asker.user), {record.key: grades}, replaces=True)


def keep_many(asker: Asker, hands: Sequence[NewHand], tags: Tags) -> kept_hands.Added:
    return kept_hands.add(Shelf.of_player(asker.user), asker.user, hands, tags, int(time.time()))


def kept_in_words(added: kept_hands.Added, prefix: str) -> str:
    numbers = added.numbers
    had = len(numbers) - added.new
    # Their numbers here are their places in the file.
    where = f", as {numbers[0]:,} to {numbers[-1]:,}" if added.new > 1 and not had else ""
    again = f", and had {had:,} already" if had else ""
    return f"**Kept {count(added.new, 'hand')}**{where}{again}. See `{prefix}leaks` and `{prefix}hands`."
