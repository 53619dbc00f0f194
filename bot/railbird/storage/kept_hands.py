"""Shelves of hands: adding to one, finding hands on it, tagging and deleting them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Row,
    ScalarSelect,
    Select,
    Table,
    and_,
    bindparam,
    case,
    delete,
    func,
    insert,
    or_,
    select,
    tuple_,
    update,
)

from railbird.model.kept_hand import MOST_TAGS, HandFilter, KeptHand, NewHand, Shelf, Tags
from railbird.storage.database import database, new_id, reading, upsert, writing
from railbird.storage.schema import grades, hands, shelves
from railbird_core.cards import MOST_PLAYERS
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.seats import seat_names
from railbird_core.review.grades import MODEL_VERSION, Grade
from railbird_core.review.situations import Situation, SpotFilter

BATCH = 1000  # hands in a transaction, so that nobody else waits long to write
NEAR_DEPTH = 1.25  # a filter's depth takes stacks within this ratio of it


class Added(NamedTuple):
    numbers: list[int]  # of each hand, whether it is new or was there
    new: int


def id_of(shelf: Shelf) -> ScalarSelect[int]:
    return (
        select(shelves.c.id).where(shelves.c.shared == shelf.shared, shelves.c.owner == shelf.owner).scalar_subquery()
    )


def _batches(items: Sequence[Any]) -> Iterator[Sequence[Any]]:
    return (items[first : first + BATCH] for first in range(0, len(items), BATCH))


def _spaced(tags: Iterable[str]) -> str:
    return f" {' '.join(list(dict.fromkeys(tags))[-MOST_TAGS:])} "


def _already_there(connection: Connection, shelf: Shelf, keys: Sequence[str]) -> dict[str, Row[Any]]:
    query = select(hands.c.key, hands.c.number, hands.c.tags, hands.c.player).where(hands.c.shelf == id_of(shelf))
    return {row.key: row for row in connection.execute(query.where(hands.c.key.in_(keys)))}


def add(shelf: Shelf, player: int, new_hands: Sequence[NewHand], tags: Tags, upload: int) -> Added:
    """A hand that is there already only gains the tags. If they do not all fit, none is added."""
    with reading() as connection:
        room = shelf.most - connection.execute(select(func.count()).where(hands.c.shelf == id_of(shelf))).scalar_one()
        there = sum(len(_already_there(connection, shelf, [one.key for one in batch])) for batch in _batches(new_hands))
    if len(new_hands) - there > room:
        raise PokerError(
            f"The limit is {shelf.most:,} hands, and there is room for {max(room, 0):,} more, so none was kept. "
            f"Make room with {shelf.command} N delete, or {shelf.command} before DATE delete"
        )
    added = [_add_batch(shelf, player, batch, tags, upload) for batch in _batches(new_hands)]
    return Added([number for one in added for number in one.numbers], sum(one.new for one in added))


def _add_batch(shelf: Shelf, player: int, batch: Sequence[NewHand], tags: Tags, upload: int) -> Added:
    today = datetime.fromtimestamp(upload, UTC).date()
    with writing() as connection:
        # The shelf's row is locked from here on, so two uploads can't take the same numbers.
        opened = upsert(connection, shelves).values(id=new_id(), last_number=0, **shelf._asdict())
        locked = opened.on_conflict_do_update(index_elements=["shared", "owner"], set_={"owner": shelf.owner})
        shelf_id, last = connection.execute(locked.returning(shelves.c.id, shelves.c.last_number)).one()
        there = _already_there(connection, shelf, [one.key for one in batch])
        fresh = dict(enumerate((one for one in batch if one.key not in there), last + 1))
        connection.execute(update(shelves).where(shelves.c.id == shelf_id).values(last_number=last + len(fresh)))
        rows = [
            {"number": number, "key": one.key, "day": one.day or today, "ending": int(one.ending), "hand": one.text}
            | {"tags": _spaced((*one.tags, *tags))}
            for number, one in fresh.items()
        ]
        _insert(connection, hands, rows, shelf=shelf_id, player=player, upload=upload)
        rows = [{"number": number, **grade._asdict()} for number, one in fresh.items() for grade in one.grades]
        _insert(connection, grades, rows, shelf=shelf_id, upload=upload, model=MODEL_VERSION)
        retagged = [
            {"at": row.number, "tags": _spaced((*row.tags.split(), *tags))}
            for row in there.values()
            if row.player == player
        ]
        if tags and retagged:
            connection.execute(
                update(hands).where(hands.c.shelf == shelf_id, hands.c.number == bindparam("at")), retagged
            )
    numbers = {key: row.number for key, row in there.items()} | {one.key: number for number, one in fresh.items()}
    return Added([numbers[one.key] for one in batch], len(fresh))


def _insert(connection: Connection, table: Table, rows: Sequence[dict[str, Any]], **alike: object) -> None:
    if rows:
        connection.execute(insert(table), [row | alike for row in rows])


def _sits(column: Column[str], name: str) -> ColumnElement[bool]:
    """At a short table, the first to act has a later seat's name."""
    short = (and_(grades.c.players == players, column == seat_names(players)[0]) for players in range(4, 7))
    return or_(column == name, *short) if name == "UTG" else column == name


def _place_after_flop(column: Column[str]) -> ColumnElement[int]:
    """Heads-up, the small blind has the button."""
    *others, small, big = seat_names(MOST_PLAYERS)
    places = {name: place for place, name in enumerate((small, big, *others))}
    return case(((grades.c.players == 2) & (column == small), MOST_PLAYERS), else_=case(places, value=column))


def in_spot(spot: SpotFilter) -> list[ColumnElement[bool]]:
    """What a grade must meet."""
    named = ("players", "raises", "street", "situation")
    found = [grades.c[name] == value for name in named if (value := getattr(spot, name)) is not None]
    found += [_sits(grades.c[name], seat) for name in ("seat", "versus") if (seat := getattr(spot, name))]
    if spot.in_position is not None:
        own, theirs = map(_place_after_flop, (grades.c.seat, grades.c.versus))
        found.append(own > theirs if spot.in_position else own < theirs)
    if spot.raises is not None and spot.street is None and not spot.situation:  # a kind of pot is one that saw a flop
        found.append(grades.c.street > 0)
    if spot.depth:
        found.append(grades.c.depth.between(spot.depth / NEAR_DEPTH, spot.depth * NEAR_DEPTH))
    return [*found, grades.c.has_ante.is_(True)] if spot.has_ante else found


def numbers_fitting(shelf: Shelf, wanted: HandFilter) -> Select[Any]:
    """The hands that fit, with the first to show first."""
    of_hands = [hands.c.tags.contains(f" {tag} ", autoescape=True) for tag in wanted.tags]
    of_hands += [hands.c.day >= wanted.since] if wanted.since else []
    of_hands += [hands.c.day < wanted.before] if wanted.before else []
    on_shelf = select(hands.c.number).where(hands.c.shelf == id_of(shelf), *of_hands)
    of_grades = in_spot(wanted.spot)
    if wanted.least_loss is None and not of_grades:
        return on_shelf.order_by(hands.c.number.desc())
    of_grades += [grades.c.number.in_(on_shelf)] if of_hands else []
    graded = select(grades.c.number).where(grades.c.shelf == id_of(shelf), *of_grades).group_by(grades.c.number)
    if wanted.least_loss is None:
        return graded.order_by(grades.c.number.desc())
    return graded.where(grades.c.loss > wanted.least_loss).order_by(func.sum(grades.c.loss).desc(), grades.c.number)


def numbers_of(shelf: Shelf, wanted: HandFilter) -> list[int]:
    with reading() as connection:
        return list(connection.scalars(numbers_fitting(shelf, wanted)))


def fetch(shelf: Shelf, numbers: Sequence[int]) -> list[KeptHand]:
    """Those of these hands that are there, in the same order."""
    found = {}
    for batch in _batches(numbers):
        by_hand: dict[int, list[Row[Any]]] = defaultdict(list)
        with reading() as connection:
            graded = select(grades).where(grades.c.shelf == id_of(shelf), grades.c.number.in_(batch))
            for row in connection.execute(graded.order_by(grades.c.number, grades.c.place)):
                by_hand[row.number].append(row)
            for row in connection.execute(
                select(hands).where(hands.c.shelf == id_of(shelf), hands.c.number.in_(batch))
            ):
                own = by_hand[row.number]
                facts = (row.number, row.player, row.day, tuple(row.tags.split()), row.hand)
                found[row.number] = KeptHand(*facts, list(map(_grade, own)), [one.model for one in own])
    return [found[number] for number in numbers if number in found]


def _grade(row: Row[Any]) -> Grade:
    grade = Grade(*(getattr(row, name) for name in Grade._fields))
    return grade._replace(situation=Situation(row.situation), move=Move(row.move))


def retag(shelf: Shelf, number: int, tags: Tags) -> None:
    with writing() as connection:
        connection.execute(
            update(hands).where(hands.c.shelf == id_of(shelf), hands.c.number == number).values(tags=_spaced(tags))
        )


def remove(shelf: Shelf, numbers: Sequence[int]) -> None:
    for batch in _batches(numbers):
        with writing() as connection:
            connection.execute(delete(hands).where(hands.c.shelf == id_of(shelf), hands.c.number.in_(batch)))
    database().scrub()


def erase(player: int) -> None:
    """Every hand that a player has kept or shared. A large shelf goes in several transactions."""
    some = select(hands.c.shelf, hands.c.number).where(hands.c.player == player).limit(5 * BATCH)
    is_done = False
    while not is_done:
        with writing() as connection:
            is_done = not connection.execute(
                delete(hands).where(tuple_(hands.c.shelf, hands.c.number).in_(some))
            ).rowcount
            if is_done:
                connection.execute(delete(shelves).where(~shelves.c.shared, shelves.c.owner == player))
