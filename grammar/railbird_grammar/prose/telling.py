"""From a hand as someone tells it to its record, or to the one question that it needs answered."""

import re
from dataclasses import dataclass, replace

from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.review.record import HandRecord
from railbird_grammar.cleaning import require_size
from railbird_grammar.elements import FLAGS
from railbird_grammar.histories.games import require_hold_em
from railbird_grammar.prose import doubts, questions
from railbird_grammar.prose.background import background_of, bounties_of
from railbird_grammar.prose.casting import Casting
from railbird_grammar.prose.claims import Deed, Story, Street
from railbird_grammar.prose.clauses import story_in
from railbird_grammar.prose.corrections import correct, parts_of
from railbird_grammar.prose.loose_stacks import with_loose_stacks
from railbird_grammar.prose.marks import ASKED
from railbird_grammar.prose.questions import Query, Unclear
from railbird_grammar.prose.reading import Reading
from railbird_grammar.prose.replaying import cards_of, replayed, stacks_of
from railbird_grammar.prose.retelling import so_far
from railbird_grammar.prose.search import Search, chips_text
from railbird_grammar.prose.seating import Seating
from railbird_grammar.prose.setting import setting_in
from railbird_grammar.prose.sizing import Sizing
from railbird_grammar.prose.spelling import respelt
from railbird_grammar.prose.staging import staging_of
from railbird_grammar.prose.tokens import tokens_in
from railbird_grammar.prose.weighing import CueWeights, shipped_weights, weigh

MOST_CORRECTIONS = 20
UNLIKELY_ENDING = 2.0
_SHOWDOWN = (
    r"\b(?:to call with|paid|flick\w+ in|(?:he|she) (?:ha[sd]|show\w+|table\w+) (?:the |pocket )?(?-i:[2-9TJQKA]))"
)
MOST_DEEDS = 600  # far more than any one hand has
NO_HAND = "I see no hand there. Paste a history, or tell it: your seat and cards, then each action"
_OTHER_GAME = (
    r"(?<!plays )(?<!lot of )(?<!from )(?<!low-)\b(?:plo\d?\b|omaha|stud\b|razz|short ?deck|fixed[ -]limit|pot[ -]limit"
    r"|(?<!no )(?<!no-)limit (?:hold|game|poker))"
)


@dataclass(frozen=True)
class Telling:
    """It has a record or a query."""

    text: str  # to keep for corrections, with the names that were recognised replaced
    record: HandRecord | None = None
    query: Query | None = None
    so_far: tuple[str, ...] = ()


def told_hand(typed: str, weights: CueWeights | None = None) -> Telling:
    require_size(len(typed.encode(errors="replace")))
    first, corrections = parts_of(typed)
    if len(corrections) > MOST_CORRECTIONS:
        raise PokerError(f"That hand has had {MOST_CORRECTIONS} corrections. Tell it again from the start")
    text = respelt(first)
    if other := re.search(_OTHER_GAME, text[:200], FLAGS):
        require_hold_em(other[0])
    setting, rest = setting_in(text)
    story = story_in(rest)
    weigh(setting, story, weights or shipped_weights())
    for line in corrections:
        correct(setting, story, line)
    _require_a_hand(story)
    kept = _without_names(typed.partition(ASKED)[0], rest)
    staged = staging_of(setting, story)
    readings = Search(staged.casting, staged.sizing).run(staged.starts, staged.claims)
    readings = sorted(
        (_with_ending(_finished(reading, story), story) for reading in readings), key=lambda reading: reading.cost
    )
    try:
        if not staged.has_pot:
            raise Unclear(questions.SEATS)
        return Telling(kept, _record(readings, story, staged.casting, staged.sizing, staged.notes))
    except Unclear as unclear:
        lines = so_far(readings[0], story, staged.casting.seating, story.has_own_seat)
        return Telling(f"{kept}{ASKED}{unclear.query.template}", query=unclear.query, so_far=tuple(lines))


def _require_a_hand(story: Story) -> None:
    deeds = sum(isinstance(claim, Deed) and claim.weight > 0 for claim in story.claims)
    has_seat = any(who.seat for who in story.mentions)
    has_board = any(isinstance(claim, Street) and claim.faces for claim in story.claims)
    if sum((bool(story.hole), has_seat, has_board, deeds > 0, deeds > 2)) < 2:
        raise PokerError(NO_HAND)
    if sum(isinstance(claim, Deed) for claim in story.claims) > MOST_DEEDS:
        raise PokerError(f"That tells of more than {MOST_DEEDS} actions. Send one hand at a time")


def _without_names(typed: str, text: str) -> str:
    names = dict.fromkeys(token.text.removesuffix("'s") for token in tokens_in(text) if token.name == "name")
    free = [f"V{number}" for number in range(9, 0, -1) if f"V{number}" not in typed.upper()]
    for name, stand_in in zip(names, free, strict=False):
        typed = re.sub(rf"\b{re.escape(name)}\b", stand_in, typed)
    return typed


def _finished(reading: Reading, story: Story) -> Reading:
    """Fill in what must have come before the hero's next turn, or before the showdown."""
    state = reading.state
    has_acted = any(step.seat == reading.hero for step in reading.on_street)
    if reading.shown and state.street and state.waiting and not state.level:
        return min(reading.until(None), key=lambda one: one.cost, default=reading) if state.street == 3 else reading
    is_asking = story.ends_in_question or not state.street or bool(state.level)
    if reading.hero in state.waiting and len(state.live) > 1 and is_asking and not (reading.shown and has_acted):
        ways = (way for way in reading.until(reading.hero) if len(way.state.live) > 1)
        turn = min(ways, key=lambda one: one.cost, default=reading)
        is_invented = not state.level and state.street and not reading.on_street and turn is not reading
        return reading if is_invented else replace(turn, cost=reading.cost + (turn.cost - reading.cost) / 4)
    while (
        not state.street
        and state.waiting
        and len(state.live) > 2
        and state.waiting[0] not in reading.entered
        and reading.raisers
    ):
        reading = reading.after(Move.FOLD)
        state = reading.state
    return reading


def _with_ending(reading: Reading, story: Story) -> Reading:
    """A quiz stops at the hero's turn, and a story that asks nothing goes on to the end."""
    state = reading.state
    is_open = bool(state.waiting) and len(state.live) > 1 and reading.hero in state.live
    if story.is_a_quiz:
        return reading.costing(0 if is_open and state.to_act == reading.hero else UNLIKELY_ENDING)
    if is_open and state.level and reading.raisers[-1:] == [reading.hero] and len(state.live) == 2 and _is_seen(story):
        return reading.after(Move.CALL, cost=UNLIKELY_ENDING / 2)
    return reading.costing(UNLIKELY_ENDING if is_open and not story.ends_in_question else 0)


def _is_seen(story: Story) -> bool:
    """Whether the last words tell of a showdown, and of no fold."""
    return bool(re.search(_SHOWDOWN, story.ending, FLAGS)) and not re.search(
        r"fold|muck|t[ao]\w+ it down", story.ending, FLAGS
    )


def _assumed(reading: Reading, seating: Seating, is_stack_told: bool, stack: str) -> list[str]:
    notes = [] if seating.setting.players else [f"{seating.players} players"]
    notes += [] if is_stack_told else [f"stacks of {stack}"]
    for step in reading.steps:
        who = "you" if step.seat == reading.hero else seating.names[step.seat]
        if step.move is Move.RAISE and not step.is_sized:
            notes.append(f"a size of {chips_text(step.to)} for {who}")
        elif step.move is Move.CALL and not step.deed:
            notes.append(f"{who} called")
    return notes


def _record(readings: list[Reading], story: Story, casting: Casting, sizing: Sizing, notes: list[str]) -> HandRecord:
    best = readings[0]
    seating = casting.seating
    if query := doubts.missing_blinds(seating, story) or doubts.which_seat(story, seating, readings):
        raise Unclear(query)
    own, board = cards_of(best, story, seating.setting.flush_draw, notes)
    best, unplaced = with_loose_stacks(best, story, casting)
    stacks, own_stack = stacks_of(best, sizing)
    is_stack_told = own_stack is not None
    if query := doubts.missing_facts(best, story, seating, is_stack_told) or doubts.doubt_about(
        readings, story, casting
    ):
        raise Unclear(query)
    record = replayed(best, sizing, stacks, own, board)
    if not any(played.seat == best.hero for played in record.decisions):
        raise Unclear(questions.ACTION)
    left_out = [f'"{claim.words}", since I can\'t tell whose stack it is' for claim in unplaced]
    bounties = bounties_of(seating, left_out)
    background = replace(background_of(best, story, casting, notes, left_out), stack=own_stack)
    if background.prizes and is_stack_told and len(best.stacks) < seating.players and not sizing.effective:
        notes.append("the stacks that you did not give are like yours")
    assumed = [*_assumed(best, seating, is_stack_told, f"{record.in_blinds(stacks[best.hero]):.0f}bb"), *notes]
    return replace(
        record,
        notes=(f"Assumed: {', '.join(dict.fromkeys(assumed))}."[:590],) if assumed else (),
        is_tournament=seating.setting.is_tournament,
        bounties=bounties,
        background=background,
    )
