import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from railbird.explain import query as explain_query
from railbird.explain import review as explain
from railbird.framework.command import Arguments, Subject, command
from railbird.framework.context import Context
from railbird.framework.cost import Cost
from railbird.framework.document import Document
from railbird.framework.time_limit import TimeLimit
from railbird.options.review_options import ReviewOptions
from railbird.options.shelf_options import hashed
from railbird.quiz.decisions import question_on
from railbird.replies.reply import Reply
from railbird.replies.wording import count, sentences
from railbird.storage import solves
from railbird.study.keeping import keep_one, regrade
from railbird.study.sessions import review_session
from railbird_core.errors import PokerError, Stopped
from railbird_core.policy.brief import Effort
from railbird_core.policy.solves import KeptSolve
from railbird_core.review import hand_review
from railbird_core.review.grades import grades_of
from railbird_core.review.record import HandRecord
from railbird_core.solver.request import SolveRequest
from railbird_grammar.elements import excerpt
from railbird_grammar.histories import stored
from railbird_grammar.histories.archives import MOST_HISTORY_BYTES, texts_in
from railbird_grammar.histories.formats import STORED_START
from railbird_grammar.histories.other_sites import why_unread
from railbird_grammar.histories.reading import STORED, Unread, hands_in
from railbird_grammar.histories.upload import with_hero
from railbird_grammar.review_words import without_deep

SMALL_FILE = 20_000  # bytes: some fifteen hands
_SHELVES = re.compile(r"\b(?:keep|share)\b", re.IGNORECASE)
_SHELVES_WITH_TAGS = re.compile(r"(?:keep|share)\b(?=.{0,40}#[a-z])", re.IGNORECASE)
MOST_STORED = 20  # a session's costliest hands, and those of its leaks


def _cost(given: Arguments) -> Cost:
    asked = given["asked"]
    document = given.get("document")
    size = len(document.data) * (20 if document.data.startswith(b"PK") else 1) if document else len(asked.hand)
    return Cost.JOB if asked.is_deep or asked.whole or (size > SMALL_FILE and not asked.number) else Cost.LONG_SOLVE


@command(
    Subject.STRATEGY,
    "review I open AhQd in the CO to 2.5bb, BB calls. Flop Qs8s4d x x. Turn 2c x x. River 7h, he bets 4, I fold",
    "review blinds 1k/2k/2k, 8 handed, folds to me on the button with A9o and 24k, I shove, BB calls",
    "review BTN AsKs r2.5, BB r11 c",
    aliases=("hh", "analyse", "analyze"),
    cost=_cost,
    order="hand file",
    most_bytes=MOST_HISTORY_BYTES,
    filler="as|seat|instead|this|please",
)
def review(context: Context, document: Document | None, asked: ReviewOptions) -> Reply:
    """Go over a hand that you played, or a whole session.

    Paste or attach a site's history, or tell the hand: your seat and cards, then each action and card. Each decision
    gets the better play, its cost and why. Then ask `why`, `his range`, `turn`, `what if I raise the turn` or
    `as solve`, give a read such as `he's a nit`, or correct it: `no, he had 80bb`.
    A file of many hands gives the session and your leaks, and `review 12` with the file that hand. `keep` keeps them,
    and `share` puts a hand in the server's library.
    """
    unread = " ".join(asked.hand.split()) if document else ""
    if found := _SHELVES.search(unread) or _SHELVES_WITH_TAGS.match(asked.hand):
        raise PokerError(
            f'I can\'t read the options at "{excerpt(found[0])}". Put tags right after it: keep #home deep'
        )
    shown = _reviewed(context, document, asked)
    if not unread:
        return shown
    return replace(shown, footer=sentences(shown.footer, f'Left out: "{excerpt(unread)}", which came with the file.'))


def _reviewed(context: Context, document: Document | None, asked: ReviewOptions) -> Reply:
    texts = texts_in(document.data) if document else [without_deep(asked.hand)[0]]
    if asked.keep is not None and asked.number is None and not document and asked.hand.count(STORED_START) > 1:
        raise PokerError("I no longer have that session's file. To keep its hands, send it again with review keep")
    if not any(text is None or text.strip() for text in texts):
        raise PokerError("Give the hand after review, attach its history, or reply to a message that has it")
    hands, passed_over = hands_in(texts)
    if not hands:
        return _told(texts, passed_over, asked, context)
    if hands[0].format is STORED:
        return _one(_from_stored(hands, asked.number), asked, context, {"hand": asked.hand} if len(hands) > 1 else {})
    if asked.number is not None and not 1 <= asked.number <= len(hands):
        raise PokerError(f"There is no hand {asked.number}: that has {count(len(hands), 'hand')}")
    if asked.number or len(hands) == 1:
        record = with_hero(hands[(asked.number or 1) - 1].read(), asked.player)
        if not record:
            raise PokerError(f'Nobody in that hand is called "{excerpt(asked.player)}"')
        return _one(record, asked, context, {"number": "", "player": ""})
    return review_session(hands, passed_over, asked, context)


def _told(texts: Sequence[str | None], passed_over: Sequence[str], asked: ReviewOptions, context: Context) -> Reply:
    from railbird_grammar.prose.telling import told_hand  # it is slow to import

    text = texts[0]
    if len(texts) > 1 or text is None:
        raise PokerError(f"That zip has no hand that I can read. Of its first file: {passed_over[0]}")
    if why := why_unread(text):
        raise PokerError(why)
    telling = told_hand(text)
    if telling.record:
        return _one(telling.record, asked, context, {"hand": telling.text})
    return replace(explain_query.reply(telling), words={"hand": telling.text})


def _from_stored(hands: Sequence[Unread], number: int | None) -> HandRecord:
    records = [hand.read().record for hand in hands[:MOST_STORED]]
    if record := next((one for one in records if one.number == number or (len(records), number) == (1, None)), None):
        return record
    raise PokerError(
        "I have only the hands that have a button. For another, send the file again. A kept one is under hands"
    )


def _one(
    record: HandRecord, asked: ReviewOptions, context: Context, words: Mapping[str, str] = MappingProxyType({})
) -> Reply:
    seated = asked.seated(record)
    limit = TimeLimit(context.progress, context.solve_seconds)
    host = solves.kept_solves(limit)
    unkept = []

    def keep(request: SolveRequest, kept: KeptSolve) -> None:
        if kept.stopped and limit.stopped:
            raise Stopped(f"A solve here ends at {limit.seconds:g} s" if limit.reached else "It was stopped")
        if not solves.keep(request, kept):
            unkept.append(request)

    is_hurried = context.fills_in and not asked.whole
    effort = Effort.DEEP if asked.is_deep else Effort.QUICK if is_hurried else Effort.WHOLE
    brief = replace(asked.brief(seated), effort=effort, solves=replace(host, keep=keep))
    found = hand_review.review(seated, brief, asked.table(seated))
    shown = explain.reply(found, asked, brief.styles)
    # A list's verdict may have come from a hasty solve. Only a stored hand is as it was kept: a correction is in words.
    if asked.kept and asked.hand.startswith(STORED_START) and not (asked.supposes or found.is_unfinished):
        regrade(context.asker, record, grades_of(record, found.decisions))
    shelving = {verb: tags for verb, tags in (("keep", asked.keep), ("share", asked.share)) if tags is not None}
    if shelving and not found.is_unfinished:
        grades = grades_of(seated, found.decisions)
        said = [keep_one(context.asker, seated, grades, tags, verb == "share") for verb, tags in shelving.items()]
        shown = replace(shown, lead="\n".join([*said, str(shown.lead)]))
    still_to_do = ("whole", *(f"{verb} {hashed(tags)}" for verb, tags in shelving.items()))
    return replace(
        shown,
        # Buttons keep the hand without its names. They need a job again only if a solve could not be kept.
        words={
            "hand": stored.text_of(record),
            "whole": "whole" * bool(unkept and asked.whole),
            "deep": "deep" * asked.is_deep,
            "keep": "",
            "share": "",
            **words,
        },
        goes_on=" ".join(still_to_do) if found.is_unfinished else "",
        posed=question.stored()
        if (question := question_on(found, asked.focus.street if asked.focus else None))
        else {},
    )
