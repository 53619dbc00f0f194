"""The grades of kept hands: filling in those that were not judged at first, and adding them all up."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, select, true, update

from railbird.model.kept_hand import ANY_HAND, HandFilter, Shelf, UploadLosses
from railbird.storage.database import reading, writing
from railbird.storage.kept_hands import id_of, in_spot, numbers_fitting
from railbird.storage.schema import grades, hands
from railbird_core.game.actions import Move
from railbird_core.review.grades import MODEL_VERSION, Ending, Grade, Group, Totals
from railbird_core.review.leaks import Tally
from railbird_core.review.showdowns import BetFaced
from railbird_core.review.situations import FACING_BETS, Situation


def fill_in(shelf: Shelf, by_key: Mapping[str, Sequence[Grade]], replaces: bool = False) -> None:
    """Give verdicts to decisions that have none, or to all if it `replaces`. A deleted hand stays so."""
    rows = [
        {
            "hand_key": key,
            "at": one.place,
            "fold_share": one.fold_share,
            "raise_share": one.raise_share,
            "loss": one.loss,
        }
        for key, some in by_key.items()
        for one in some
        if one.loss is not None
    ]
    number = select(hands.c.number).where(hands.c.shelf == id_of(shelf), hands.c.key == bindparam("hand_key"))
    waiting = update(grades).where(
        grades.c.shelf == id_of(shelf),
        grades.c.number == number.scalar_subquery(),
        grades.c.place == bindparam("at"),
        true() if replaces else grades.c.loss.is_(None),
    )
    if rows:
        with writing() as connection:
            connection.execute(waiting.values(model=MODEL_VERSION), rows)


def unjudged(shelf: Shelf) -> list[int]:
    """The numbers of the hands that have a decision with no verdict, the latest first."""
    query = select(grades.c.number).where(grades.c.shelf == id_of(shelf), grades.c.loss.is_(None)).distinct()
    with reading() as connection:
        return list(connection.scalars(query.order_by(grades.c.number.desc())))


def tally_of(shelf: Shelf) -> Tally:
    return tally_and_uploads(shelf)[0]


def tally_and_uploads(shelf: Shelf, wanted: HandFilter = ANY_HAND) -> tuple[Tally, list[UploadLosses]]:
    """Of the hands that fit, and of their decisions in the filter's spot. The uploads come oldest first."""
    of_hands = [hands.c.shelf == id_of(shelf)]
    of_grades = [grades.c.shelf == id_of(shelf)]
    if wanted != ANY_HAND:
        fitting = numbers_fitting(shelf, wanted).order_by(None).correlate(None)
        of_hands.append(hands.c.number.in_(fitting))
        of_grades.append(grades.c.number.in_(fitting))
    of_decisions = [*of_grades, *in_spot(wanted.spot)]
    counts = select(hands.c.upload, hands.c.ending, func.count()).where(*of_hands)
    without_verdict = func.count() - func.count(grades.c.loss)
    lost = select(grades.c.upload, grades.c.situation, func.sum(grades.c.loss), without_verdict)
    lost = lost.where(*of_decisions, (grades.c.loss > 0) | grades.c.loss.is_(None))
    sizes = Counter[int]()
    waiting = Counter[int]()
    losses: dict[int, dict[Situation, float]] = defaultdict(dict)
    with reading() as connection:
        tally = Tally(_totals(connection, of_decisions))
        for upload, ending, count in connection.execute(counts.group_by(hands.c.upload, hands.c.ending)):
            tally.endings[Ending(ending)] += count
            sizes[upload] += count
        for upload, situation, loss, count in connection.execute(lost.group_by(grades.c.upload, grades.c.situation)):
            waiting[upload] += count
            if loss:
                losses[upload][Situation(situation)] = loss
        _add_bets_faced(tally, connection, of_grades)
    return tally, [UploadLosses(upload, sizes[upload], losses[upload], waiting[upload]) for upload in sorted(sizes)]


def _add_bets_faced(tally: Tally, connection: Connection, conditions: Sequence[ColumnElement[bool]]) -> None:
    row = grades.c
    query = select(row.number, hands.c.ending, row.place, row.street, row.move == Move.FOLD.value, row.fold_share)
    query = query.join_from(grades, hands).where(*conditions, row.situation.in_(FACING_BETS))
    for number, ending, place, *bet in connection.execute(query):
        tally.add_bet_faced(number, Ending(ending), place, BetFaced(*bet))


def _totals(connection: Connection, conditions: Sequence[ColumnElement[bool]]) -> dict[Group, Totals]:
    """The sums that `Totals.of` makes of each grade."""
    row = grades.c
    is_mistake = row.loss > 0
    summands = (
        row.fold_share,
        row.raise_share,
        case((is_mistake, 1)),
        row.loss,
        row.loss * row.loss,
        case((is_mistake, row.depth)),
        case((is_mistake & row.has_ante, 1)),
    )
    group = (row.situation, row.move, row.has_checked)
    query = select(*group, func.count(), func.count(row.loss), *map(func.sum, summands))
    return {
        Group(Situation(situation), Move(move), has_checked): Totals(*(total or 0 for total in totals))
        for situation, move, has_checked, *totals in connection.execute(query.where(*conditions).group_by(*group))
    }
