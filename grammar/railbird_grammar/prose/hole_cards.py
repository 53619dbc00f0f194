"""Which of the hands that a story names is the hero's."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from railbird_grammar.prose.claims import Face
from railbird_grammar.prose.sentence import Sentence
from railbird_grammar.prose.tokens import PLAYERS, Kind, Token

# By who is the subject of the cards' clause: in a story of one's own, and in one that is told of someone else.
OWN: Mapping[Kind | None, float] = {Kind.HERO: 3.0, None: 1.5, Kind.SEAT: 0.5}
ANOTHERS: Mapping[Kind | None, float] = {**OWN, Kind.PERSON: 1.0, Kind.PRONOUN: 1.0}
_HOLDS = (
    r"with|have|has|had|got|holds?|holding|held|finds?|found|down at|dealt|up|out|see|saw|hand|cards|pocket|peel\w*"
)
_OF_A_RANGE = (
    r"\b(?:(?:him|her|them) on|range|like|as|blocks?|beats?|lose|losing|against|vs|only|maybe|probably|or|than|if"
    r"|missed)\b"
)
_BEFORE_AN_OBJECT = (
    r"(?:to|against|vs|from|on|in|by|over|of|behind|after|into|off|covers?|at)(?: the| an?(?: \S+){0,2})?"
)


class NamedHand(NamedTuple):
    sentence: Sentence
    place: int
    last: int  # the place of its second card
    faces: tuple[Face, ...]
    suited: bool | None


def hand_at(sentence: Sentence, place: int) -> NamedHand | None:
    """The two cards that start at a token."""
    token = sentence[place]
    if place in sentence.used or not token.faces:
        return None
    if len(token.faces) == 2:
        return NamedHand(sentence, place, place, token.faces, {"s": True, "o": False}.get(token.suffix))
    last = place + (2 if sentence[place + 1].word in (",", "/", "and") else 1)
    second = sentence[last]
    if len(token.faces) != 1 or len(second.faces) != 1 or last in sentence.used or token.text == "a":
        return None
    has_suits = bool(token.faces[0].suits) + bool(second.faces[0].suits)
    if has_suits == 1 and second.faces[0].suits == "s":  # A 5s
        return NamedHand(sentence, place, last, (token.faces[0], Face(second.faces[0].rank)), True)
    is_hand = has_suits == 2 or (
        not has_suits and second.text != "a" and sentence.follows(place, _HOLDS) and last == place + 1
    )
    return NamedHand(sentence, place, last, token.faces + second.faces, None) if is_hand else None


def holder_of(hand: NamedHand) -> Token | None:
    """The last player before the cards who is a subject."""
    sentence = hand.sentence
    for at in range(hand.place - 1, -1, -1):
        token = sentence[at]
        is_of_someone = token.word in ("my", "our") and sentence[at + 1].kind is Kind.PERSON
        if (
            Kind.HERO in (token.kind, sentence[at - 1].kind)
            and token.kind in (Kind.HERO, Kind.SEAT)
            and not is_of_someone
        ):
            return token if token.kind is Kind.HERO else sentence[at - 1]
        is_object = (
            token.word in ("his", "her", "him", "my", "our")
            or token.word.endswith("'s")
            or sentence.follows(at, _BEFORE_AN_OBJECT)
        )
        # A seat after a verb or a player says where they sit.
        is_place = (
            token.kind is Kind.SEAT
            and sentence[at + 1].kind is not Kind.VERB
            and not sentence.follows(at, "(?:and|but) the")
            and any(one.kind in PLAYERS for one in sentence.tokens[:at])
        )
        if token.kind in PLAYERS and not (is_object or is_place or sentence.is_in_brackets(at)):
            return token
    return None


def _score(hand: NamedHand, is_after_flop: bool, holders: Mapping[Kind | None, float]) -> float:
    """How much the cards look like the hero's. Below zero they are not."""
    sentence, place, last, faces, _ = hand
    token = sentence[place]
    subject = holder_of(hand)
    holder = subject.kind if subject else None
    score = holders.get(holder, -3.0)
    is_held = sentence.follows(place, rf"(?:{_HOLDS})(?: \S+){{0,2}}")
    score += 1.5 if is_held else 0
    score += 1.0 if all(face.suits for face in faces) else 0
    score += 0.7 if any(one.kind in (Kind.SEAT, Kind.VERB) for one in sentence.tokens) else 0
    score += 0.8 if {Kind.SEAT, Kind.VERB} <= {one.kind for one in sentence.tokens} else 0
    score -= (
        2.5
        if sentence.precedes(last, r"against|vs|versus|that")
        and not sentence.precedes(last, r"\S+ (?:the|an?|[a-z]{2,3})")
        else 0
    )
    score -= 1.5 if sentence.follows(place, r"(?:lost|busted|dropped|went out|won)(?: \S+){0,4}", 6) else 0
    score += 2.0 if sentence.precedes(last, r"(?:for|to) (?:me|hero)") else 0
    if token.sum and last == place:
        is_pair = faces[0].rank == faces[1].rank
        has_own_size = sentence.precedes(last, r"to|for|from|in|on|utg|otb|with \S*\d\S*|[\d.]+ ?bbs?")
        is_plainly_held = (
            sentence.follows(place, "with|have|has|had|holding|holds?|held|dealt|at|finds?|found") and is_pair
        )
        score -= 1.5 if is_pair and (is_plainly_held or has_own_size) else 4.6
        score += 2.5 if is_pair and place == 1 and has_own_size and sentence[0].kind is Kind.SEAT else 0  # SB 99 22bb
        score -= (
            9
            if sentence.follows(place, "to|for|of|into|about|it")
            or sentence.precedes(last, "behind|left|in chips|chips")
            else 0
        )
    if holder not in (Kind.HERO, None) and sentence.follows(place, r"(?:call|snap)\w* with"):
        score -= 1.5  # another's hand, as it was shown
    score -= 2.5 if is_after_flop else 0
    score -= sentence[0].start / len(sentence.text)  # of two alike, the later is what someone showed
    score -= 5 if sentence.is_of_another_hand(place) else 0
    score -= 4.5 if any(one.kind is Kind.SHOWS for one in sentence.tokens[sentence.clause_start(place) : place]) else 0
    score -= 4.5 if re.search(_OF_A_RANGE, sentence.words_before(place, 3)) else 0
    return score


def hands_in(sentence: Sentence) -> Iterator[NamedHand]:
    place = 0
    while place < len(sentence):
        hand = hand_at(sentence, place)
        if hand:
            yield hand
        place = (hand.last if hand else place) + 1


def heros_hand(
    sentences: Sequence[Sentence], flop_at: int, holders: Mapping[Kind | None, float] = OWN
) -> NamedHand | None:
    """`flop_at` is the place in the text where the flop comes."""
    scored = [
        (_score(hand, sentence[hand.place].start > flop_at, holders), hand)
        for sentence in sentences
        for hand in hands_in(sentence)
    ]
    score, best = max(scored, key=lambda one: one[0], default=(-1.0, None))
    if not best or score < 0:
        return None
    # A title may give the ranks, and the story their suits.
    ranks = sorted(face.rank for face in best.faces)
    alike = (hand for score, hand in scored if score > 0 and sorted(face.rank for face in hand.faces) == ranks)
    fullest = max(
        alike, key=lambda hand: (all(face.suits for face in hand.faces), hand.suited is not None), default=best
    )
    return best._replace(faces=fullest.faces, suited=fullest.suited)
