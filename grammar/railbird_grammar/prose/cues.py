"""The words and the place of a claim or a sum, as the cues that a learnt model weighs."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from railbird_core.game.state import FLOP
from railbird_grammar.prose.claims import (
    BETTING,
    PLAINLY_TOLD,
    Claim,
    Deed,
    Figure,
    PotSize,
    Shown,
    Stack,
    Story,
    Street,
    Use,
    Who,
)
from railbird_grammar.prose.mood import mood_of
from railbird_grammar.prose.sentence import Sentence
from railbird_grammar.prose.setting import TAKEN
from railbird_grammar.prose.sums import Sum
from railbird_grammar.prose.tokens import PLAYERS, Kind, Token

REACH = 12  # tokens on either side


class Place(NamedTuple):
    sentence: Sentence
    token: int

    @property
    def start(self) -> int:
        return self.sentence[self.token].start


class Landmarks(NamedTuple):
    """Places in the text between which the hand is told."""

    cards: int
    first_bet: int
    flop: int
    last_street: int
    last_bet: int
    question: int  # the first that comes after the last street
    showdown: int


def _shape(token: Token) -> str:
    """A word, or the kind of thing that it is where the word itself tells nothing."""
    if token.kind is Kind.FIGURES and token.word != "a":
        if not token.sum:
            return "CARDS"
        return "PAIR" if len(token.faces) == 2 and len(set(token.faces)) == 1 else "SUM"
    if token.name == "name":
        return "NAME"
    if token.kind in (Kind.SEAT, Kind.STREET):
        return token.kind.name
    return token.word.replace(TAKEN, "SETTING") or "END"


def _surroundings(sentence: Sentence, place: int) -> Iterator[str]:
    near = {step: _shape(sentence[place + step]) for step in range(-3, 4)}
    yield from (f"{step:+} {shape}" for step, shape in near.items() if step)
    yield f"-2-1 {near[-2]} {near[-1]}"
    yield f"+1+2 {near[1]} {near[2]}"
    yield f"-1+1 {sentence[place - 1].kind.name} {sentence[place + 1].kind.name}"
    start = sentence.clause_start(place)
    end = sentence.clause_end(place)
    for at in range(max(place - REACH, 0), min(place + REACH, len(sentence))):
        if at < place:
            yield f"{'earlier' if at < start else 'before'} {_shape(sentence[at])}"
        elif at > place:
            yield f"{'after' if at < end else 'later'} {_shape(sentence[at])}"
    yield f"opens {_shape(sentence[0])}"
    yield f"words before {min(place - start, 6)}"
    yield f"words after {min(end - place, 7)}"
    yield f"asks {sentence.is_question}"
    yield f"mood {mood_of(sentence, place).name}"


def _stage(start: int, marks: Landmarks) -> str:
    """How far the story has got."""
    if start < min(marks.cards, marks.first_bet):
        return "preface"
    for name in ("question", "showdown", "last_bet", "last_street", "flop"):
        if start > getattr(marks, name):
            return name
    return "preflop"


def _kind_of(who: Sequence[Who]) -> str:
    if not who:
        return "nobody"
    last = who[-1]
    kinds = {
        "hero": last.is_hero,
        "several": last.is_plural,
        "seat": last.seat,
        "he": last.refers_to,
        "named": last.names,
    }
    return next((name for name, fits in kinds.items() if fits), "someone")


def _kind_of_size(size: Sum | None) -> str:
    if not size:
        return "unsized"
    if size.is_relative:
        return "share"
    return "few" if size.value < 11 and not size.unit else "sum"


def _tense(deed: Deed, is_story_past: bool) -> str:
    if deed.is_past is None:
        return "either"
    return "usual" if deed.is_past is is_story_past else "other"


def _of_deed(deed: Deed, at: Place, stage: str, is_past: bool) -> Iterator[str]:
    sized = _kind_of_size(deed.size)
    subject = _kind_of(deed.who)
    tense = _tense(deed, is_past)
    rule = f"{deed.weight:.0f}"
    yield f"verb {_shape(at.sentence[at.token])}"
    yield f"deed {deed.verb.name} {sized}"
    yield f"deed {deed.verb.name} {subject}"
    yield f"deed {deed.verb.name} {stage}"
    yield f"rule {rule} {deed.verb.name}"
    yield f"rule {rule} {stage}"
    yield f"rule {rule} {subject}"
    yield f"stage {stage} {subject} {sized}"
    yield f"tense {tense} {is_past} {sized}"


def _is_shorthand(at: Place) -> bool:
    """Such as "Qs x b7 c", which is never talk."""
    tokens = at.sentence.tokens
    has_letters = any(token.kind is Kind.VERB and re.fullmatch(r"[bcfrx/]{1,3}", token.word) for token in tokens)
    return has_letters and sum(token.kind is Kind.WORD for token in tokens) < 4


def landmarks(sentences: Sequence[Sentence], places: Mapping[Claim, Place], cards: int) -> Landmarks:
    """`cards` is where the hero's are told."""
    end = len(sentences[0].text) if sentences else 0
    questions = [sentence[0].start - 1 for sentence in sentences if sentence.is_question and sentence.tokens]
    firm = [(claim, at) for claim, at in places.items() if claim.weight >= PLAINLY_TOLD]
    bets = [at.start for claim, at in firm if isinstance(claim, Deed) and claim.verb in BETTING and claim.size]
    streets = [at.start for claim, at in firm if isinstance(claim, Street)]
    last_bet = max([*bets, *streets], default=end)
    later = [(claim, at) for claim, at in places.items() if at.start > last_bet]
    return Landmarks(
        cards,
        min(bets, default=0),
        min(streets, default=end),
        max(streets, default=end),
        last_bet,
        min((start for start in questions if start > max([*streets, *bets[:1]], default=cards)), default=end),
        min((at.start for claim, at in later if isinstance(claim, Shown)), default=end),
    )


def _uses(story: Story) -> dict[int, tuple[Use, str]]:
    """By the identity of a sum: what the rules have taken it for, and that as a cue."""
    uses = {id(story.bare_stack): (Use.OWN_STACK, "bare")}
    for claim in story.claims:
        if isinstance(claim, Stack):
            uses[id(claim.size)] = (_use_as_stack(claim), f"stack of {_kind_of([claim.who])} {claim.is_behind}")
        elif isinstance(claim, Deed):
            is_likely = claim.weight > 3
            uses[id(claim.size)] = (Use.SETTLED if is_likely else Use.UNSETTLED, f"size {claim.verb.name} {is_likely}")
        elif isinstance(claim, PotSize):
            uses[id(claim.size)] = (Use.UNSETTLED, "pot")
    return uses


def _use_as_stack(stack: Stack) -> Use:
    if stack.who.is_hero:
        return Use.OWN_CHIPS_BEHIND if stack.is_behind else Use.OWN_STACK
    return Use.SETTLED if stack.is_behind else Use.UNSETTLED


def _figures(story: Story, sentences: Sequence[Sentence], marks: Landmarks) -> Iterator[Figure]:
    uses = _uses(story)
    for sentence in sentences:
        subject = "nobody"
        for place, token in enumerate(sentence.tokens):
            subject = token.kind.name if token.kind in PLAYERS and token.kind is not Kind.SEAT else subject
            if token.sum and not token.sum.is_relative and not (token.faces and place in sentence.used):
                use, cue = uses.get(id(token.sum), (Use.UNSETTLED, "none"))
                stage = _stage(token.start, marks)
                cues = (f"use {cue}", f"use {cue} {stage}", f"stage {stage}", f"subject {subject} {cue}")
                yield Figure(token.sum, use, cue, {*cues, *_surroundings(sentence, place)})


def note_cues(story: Story, sentences: Sequence[Sentence], places: Mapping[Claim, Place], marks: Landmarks) -> None:
    """Give deeds and streets their cues, and list the sums with theirs."""
    tenses = [claim.is_past for claim in places if isinstance(claim, Deed) and claim.weight > 2]
    is_past = tenses.count(True) > tenses.count(False)
    firm = {at.sentence.tokens[0] for claim, at in places.items() if claim.weight > PLAINLY_TOLD}
    # The rest of a board that is told in one go is as sure as its flop.
    flops = [at for claim, at in places.items() if isinstance(claim, Street) and claim.street == FLOP and claim.faces]
    for claim, at in places.items():
        stage = _stage(at.start, marks)
        if _is_shorthand(at):
            continue
        if isinstance(claim, Deed):
            claim.cues = {*_of_deed(claim, at, stage, is_past), *_surroundings(*at)}
            claim.cues.add(f"quiz {story.is_a_quiz} {stage} {_kind_of(claim.who)} {claim.is_past}")
            claim.cues.add(f"beside a bet {at.sentence.tokens[0] in firm} {claim.weight:.0f}")
        elif isinstance(claim, Street) and claim.faces and (claim.street == FLOP or at not in flops):
            suited = all(face.suits for face in claim.faces)
            claim.cues = {
                f"street {claim.weight:.0f} {stage} {suited}",
                *(f"street {cue}" for cue in _surroundings(*at)),
            }
    story.figures = list(_figures(story, sentences, marks))
