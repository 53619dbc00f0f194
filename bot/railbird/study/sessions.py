"""Reviewing a file of many hands: a first reply at once, and then turns of solving."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from railbird.explain import session as explain
from railbird.framework.context import Context
from railbird.framework.time_limit import TimeLimit
from railbird.model.asker import Asker
from railbird.model.kept_hand import NewHand, Shelf
from railbird.options.review_options import ReviewOptions
from railbird.replies.reply import Reply
from railbird.replies.wording import count, sentences
from railbird.storage import kept_grades
from railbird.storage.kept_hands import Added
from railbird.study import keeping
from railbird_core.errors import PokerError
from railbird_core.progress import Progress
from railbird_core.review.grades import Grade
from railbird_core.review.record import HandRecord
from railbird_grammar.histories import stored
from railbird_grammar.histories.reading import Unread
from railbird_grammar.histories.upload import Upload, judge_more, read_upload

# On Discord a session is judged in turns, so that other people's jobs get theirs. It ends while its message can still
# be edited.
TURN_SECONDS = 8
MOST_TURNS = 60


def review_session(
    hands: Sequence[Unread], passed_over: Sequence[str], asked: ReviewOptions, context: Context
) -> Reply:
    of_one_hand = (asked.seat, asked.vs, asked.pay, asked.focus, asked.bounty, asked.reads, asked.show)
    if any(of_one_hand) or asked.share is not None:
        raise PokerError(f"That has {count(len(hands), 'hand')}. Pick one for those options, as in review 1 btn")
    to_keep: list[NewHand] = []

    def watch(record: HandRecord, grades: list[Grade]) -> None:
        if asked.keep is not None and record.hero is not None:
            to_keep.append(keeping.new_hand(record, grades))

    upload = read_upload(hands, passed_over, asked.player, asked.game, context.progress, watch)
    is_clear = not (upload.unread or upload.candidates)
    judging = _Judging(
        upload=upload,
        waiting={hand.number: hands[hand.number - 1] for hand in upload.session.unfinished},
        player=asked.player,
        asker=context.asker,
        turns=MOST_TURNS if context.fills_in else None,
        kept=keeping.keep_many(context.asker, to_keep, asked.keep) if asked.keep is not None and is_clear else None,
    )
    return judging.take_turn(context.progress) if asked.deep and not context.fills_in else judging.reply(is_clear)


@dataclass(frozen=True, kw_only=True)
class _Judging:
    upload: Upload
    waiting: Mapping[int, Unread]  # by number
    player: str
    asker: Asker
    turns: int | None  # that are left, or None to do it all in one
    kept: Added | None  # if they were to be kept

    def take_turn(self, progress: Progress) -> Reply:
        judged: dict[str, list[Grade]] = {}
        limit = TimeLimit(progress, TURN_SECONDS) if self.turns else progress
        judge_more(
            self.upload, self.waiting, self.player, limit, lambda record, grades: judged.setdefault(record.key, grades)
        )
        if self.kept is not None:
            kept_grades.fill_in(Shelf.of_player(self.asker.user), judged)
        left = {hand.number: self.waiting[hand.number] for hand in self.upload.session.unfinished}
        following = replace(self, waiting=left, turns=self.turns and self.turns - 1)
        return following.reply(goes_on=not progress.stopped and self.turns != 1)

    def reply(self, goes_on: bool) -> Reply:
        session = self.upload.session
        shown = explain.reply(self.upload)
        prefix = self.asker.prefix
        if self.kept is not None:
            said = keeping.kept_in_words(self.kept, prefix)
            shown = replace(shown, lead=f"{shown.lead}\n{said}", data={**shown.data, "kept": self.kept.new})
        else:
            shown = replace(shown, footer=sentences(shown.footer, f"Nothing is kept: {prefix}review keep does that."))
        hands = "\n".join(map(stored.text_of, session.hands_to_open.values()))
        return replace(
            shown,
            words={"hand": hands, "player": "", "game": "", "deep": "", "keep": ""},
            goes_on=self.take_turn if self.waiting and goes_on else "",
        )
