"""From sentences to claims: who does what for how much, and how firmly the words say so."""

import re
from collections import Counter
from itertools import pairwise

from railbird_core.game.state import FLOP
from railbird_grammar.elements import FLAGS
from railbird_grammar.prose.board import streets_in
from railbird_grammar.prose.claims import (
    Deed,
    Stack,
    Story,
    Street,
    Verb,
    Who,
)
from railbird_grammar.prose.cues import Place, landmarks, note_cues
from railbird_grammar.prose.figures import awaits_size, read_sum, read_ways
from railbird_grammar.prose.hole_cards import ANOTHERS, OWN, heros_hand
from railbird_grammar.prose.mentions import group_at
from railbird_grammar.prose.narration import Narration
from railbird_grammar.prose.nouns import noun_at
from railbird_grammar.prose.players import read_group, read_player
from railbird_grammar.prose.protagonist import protagonist_of
from railbird_grammar.prose.remarks import read_remarks
from railbird_grammar.prose.sentence import Sentence, sentences_in
from railbird_grammar.prose.talk import doubt_the_talk
from railbird_grammar.prose.tokens import BREAKS, PLAYERS, Kind, Token, tokens_in
from railbird_grammar.prose.verbs import read_noun, read_showdown, read_verb


def _read_sentence(narration: Narration, sentence: Sentence, streets: dict[int, list[Street]]) -> None:
    narration.begin(sentence)
    first = len(narration.claims)
    nouns = (noun_at(sentence, place) for place, token in enumerate(sentence.tokens) if token.kind is Kind.VERB)
    starts = {noun.first: noun for noun in nouns if noun}
    for place, token in enumerate(sentence.tokens):
        if place in streets:
            _streets(narration, place, streets[place])
        if narration.hole and narration.hole.sentence is sentence and narration.hole.place == place:
            _hole_cards(narration)
        if place in starts and place not in sentence.used:
            read_noun(narration, starts[place])
        elif place not in sentence.used:
            _token(narration, place, token)
        for claim in narration.claims[first:]:
            narration.places.setdefault(claim, Place(sentence, starts[place].head if place in starts else place))
    read_remarks(narration)


def _token(narration: Narration, place: int, token: Token) -> None:
    if token.kind in BREAKS:
        narration.end_clause(token)
    elif token.kind is Kind.VERB:
        read_verb(narration, place)
    elif token.kind in PLAYERS:
        read_player(narration, place)
    elif token.kind is Kind.SHOWS:
        read_showdown(narration, place)
    elif read_ways(narration, place):
        return
    elif not awaits_size(narration, place) and (group := group_at(narration.sentence, place)):
        read_group(narration, place, group)
    elif token.sum or token.kind is Kind.SIZE:
        read_sum(narration, place)


def _streets(narration: Narration, place: int, streets: list[Street]) -> None:
    """In "I bet 20 on the turn", the street comes before the deeds of its clause."""
    sentence = narration.sentence
    narration.has_flop |= any(street.faces and street.weight > 0 for street in streets)
    is_late = sentence.follows(place, r"(?:on|the|an?)(?: [a-z]+)?") and not sentence.follows(
        place, r"(?:and|to|then|see|sees|saw)(?: the| an?)?"
    )
    is_alone = sentence.words_before(place) in ("on", "on the", "on a") and not any(
        one.kind is Kind.VERB for one in sentence.tokens[place : sentence.clause_end(place)]
    )
    if (
        is_alone
        and narration.unsized
        and narration.unsized is narration.claims[-1]
        and not sentence.precedes(sentence.clause_end(place), "he|i|she|we|you|hero|villain|the")
    ):
        narration.claims[-1:-1] = streets  # he fires again, 200, on the turn
        return
    if is_late and narration.deed and narration.deed in narration.claims[narration.clause_start :]:
        start = max(narration.clause_start, narration.placed)
        narration.claims[start:start] = streets
        narration.clause_start = start + len(streets)
        narration.placed = len(narration.claims)
        return
    narration.claims += streets
    narration.clause_start = len(narration.claims)
    narration.deed = None
    narration.unsized = None
    is_a_verb = sentence.follows(place, "i|we|you") and sentence[place].kind is Kind.STREET  # you flop a set and bet
    if not (is_late or is_a_verb):
        narration.waiting = []


def _hole_cards(narration: Narration) -> None:
    """Whoever holds them is the hero, if the story has no "I"."""
    if narration.deed and not narration.deed.who and not narration.waiting:
        narration.deed.who = [narration.mention(Who(is_hero=True), -1)]
    narration.holder = narration.referent()
    if not narration.holder:
        narration.holder = narration.mention(Who(is_hero=True), narration.hole.last if narration.hole else 0)
        narration.waiting = [narration.holder]


def _take_lists_as_stacks(story: Story) -> None:
    """Three or more seats in a row, each with a bare sum and before any action, are a table of stacks."""
    listed = []
    for place, claim in enumerate(story.claims):
        if (
            isinstance(claim, Deed)
            and claim.verb is Verb.WAGER
            and claim.who
            and claim.size
            and not claim.size.is_relative
            and claim.weight > 0
        ):
            listed.append((place, Stack(claim.who[0], claim.size)))
        elif isinstance(claim, Deed | Street) and claim.weight > 0:
            break
    sizes = [stack.size.value for _, stack in listed]
    is_raised = all(2 * earlier <= later or earlier == later for earlier, later in pairwise(sizes))
    for place, stack in listed if len(listed) > 2 and not is_raised else ():
        story.claims[place] = stack


def story_in(text: str) -> Story:
    """The claims of a text whose setting has been taken out."""
    sentences = list(sentences_in(tokens_in(text), text))
    streets = []
    dealt = 0
    flop_at = len(text)
    for sentence in sentences:
        streets.append(streets_in(sentence, dealt))
        for place, told in streets[-1].items():
            dealt = max([dealt, *(street.street for street in told if street.faces and street.weight > 2)])
            if dealt >= FLOP:
                flop_at = min(flop_at, sentence[place].start)
    narration = Narration()
    narration.protagonist = protagonist_of(sentences, flop_at)
    if hole := heros_hand(sentences, flop_at, ANOTHERS if narration.protagonist else OWN):
        hole.sentence.used.update(range(hole.place, hole.last + 1))
        hole.sentence.has_the_cards = True
        narration.hole = hole
        narration.story.hole = hole.faces
        narration.story.suited = hole.suited
    by_sentence = []
    for sentence, found in zip(sentences, streets, strict=True):
        first = len(narration.claims)
        _read_sentence(narration, sentence, found)
        by_sentence.append((sentence, narration.claims[first:]))
    story = narration.story
    if narration.holder and not story.has_own_seat and not narration.holder.names and not narration.holder.refers_to:
        narration.holder.is_hero = True
    story.hero_is_next = bool(
        re.search(r"\bnext (?:to act|in|seat)\b|\b(?:i'm|i am|i was|you're|you are) next\b", text[:flop_at], FLAGS)
    )
    for who in story.mentions if not story.has_own_seat else ():
        if who.as_hero is not None and who.seat and not who.names:
            who.is_hero = True
            break
    if re.search(r"\b(?:first|1st) to (?:act|go)\b", text[:flop_at], FLAGS) and not story.has_own_seat:
        story.mentions.append(Who(is_hero=True, seat="UTG"))
    for who in narration.defenders if not story.has_own_seat else ():
        who.seat = who.seat or ("BB" if who.is_hero else "")
    _take_lists_as_stacks(story)
    heroes = Counter(token.word[:2] for sentence in sentences for token in sentence.tokens if token.kind is Kind.HERO)
    story.is_a_quiz = heroes["yo"] > heroes["i"] + heroes["i'"] + heroes["my"] + heroes["we"] / 2
    doubt_the_talk(narration, by_sentence)
    story.ends_in_question = any(sentence.is_question for sentence in sentences[-4:])
    story.words = sum(token.kind is Kind.WORD for sentence in sentences for token in sentence.tokens)
    marks = landmarks(sentences, narration.places, hole.sentence[0].start - 1 if hole else flop_at)
    story.ending = text[marks.last_bet :]
    note_cues(story, sentences, narration.places, marks)
    return story
