"""A player's kept hands as a zip: the hands as Open Hand History, and their verdicts as CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

from railbird.explain.kept_hands import hand_json
from railbird.model.kept_hand import KeptHand, Shelf
from railbird.storage import kept_hands
from railbird_core.errors import Stopped
from railbird_core.game.state import STREET_NAMES
from railbird_core.progress import Progress
from railbird_core.review.record import HandRecord
from railbird_grammar.histories.archives import EXPORTED_FILES
from railbird_grammar.histories.exporting import open_hand_history
from railbird_grammar.histories.stored import record_from

HAND_COLUMNS = ("number", "date", "hero", "seat", "board", "net_bb", "loss_bb", "tags")
DECISION_COLUMNS = ("number", "street", "spot", "action", "to_bb", "solver_folds", "solver_raises", "loss_bb", "model")


def zipped(shelf: Shelf, numbers: Sequence[int], progress: Progress) -> bytes:
    """No cell has a user's own text but the tags, which start with a letter or a digit and so are no formula."""
    histories = io.StringIO()
    hands = io.StringIO()
    decisions = io.StringIO()
    hand_rows = csv.DictWriter(hands, HAND_COLUMNS, extrasaction="ignore")
    hand_rows.writeheader()
    decision_rows = csv.writer(decisions)
    decision_rows.writerow(DECISION_COLUMNS)
    for done, hand in enumerate(kept_hands.fetch(shelf, numbers)):
        if progress.stopped:
            raise Stopped("It was stopped")
        progress.report(done / len(numbers))
        record = record_from(hand.text)
        histories.write(f"{open_hand_history(replace(record, tags=hand.tags))}\n\n")
        hand_rows.writerow(hand_json(hand, record) | {"tags": " ".join(hand.tags)})
        decision_rows.writerows(_decisions(hand, record))
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, text in zip(EXPORTED_FILES, (histories, hands, decisions), strict=True):
            archive.writestr(name, text.getvalue())
    return packed.getvalue()


def _decisions(hand: KeptHand, record: HandRecord) -> Iterator[tuple[object, ...]]:
    for grade, model in zip(hand.grades, hand.models, strict=True):
        played = record.actions[grade.place]
        figures = (record.in_blinds(played.to), grade.fold_share, grade.raise_share, grade.loss)
        rounded = (None if figure is None else round(figure, 3) for figure in figures)
        yield hand.number, STREET_NAMES[grade.street], grade.situation.value, played.name, *rounded, model
