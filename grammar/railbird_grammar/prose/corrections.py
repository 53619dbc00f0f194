"""Answers and corrections. They are kept under the hand as they were typed, and change its story before the search."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace

from railbird_grammar import lexicon
from railbird_grammar.elements import FLAGS
from railbird_grammar.prose.claims import BETTING, Deed, Face, PotSize, Stack, Story, Street
from railbird_grammar.prose.clauses import story_in
from railbird_grammar.prose.marks import ASKED, CORRECTION
from railbird_grammar.prose.setting import Setting, setting_in
from railbird_grammar.prose.spelling import respelt

LONGEST_CORRECTION = 600
_OBJECTS = r"(?:no+|nope|wait|sorry|oops|actually|correction|i meant)\b[\s,.:!-]*"
_AGREES = r"(?:go on|yes|yep|yeah|ok(?:ay)?|leave it out|that'?s right|nothing)[\s.!]*"
_ANOTHER_HAND = r"(?:(?:what|how) about(?: with)?|(?:what )?if i (?:ha[dv]e?|held)) ([^\s?]+(?: [^\s?]+)?)[ ?]*"
_STREET = r"(?:pre-?flop|flop|turn|river)"
_SIZE_WAS = (
    rf"\b(?P<whose>the|his|her|my)(?: (?P<street>{_STREET}))? (?:bet|raise|open|[345]-?bet"
    rf"|c-?bet)(?: on the (?P<later>{_STREET}))? (?:was|is)(?: to)? (?P<size>\S+)"
)
_HAS_A_SUBJECT = (
    rf"\b(?:i|he|she|we|my|his|her|was|were|had|blinds|flop|turn|river|pay|left|eff\w*|{lexicon.CALL}"
    rf"|{lexicon.RAISE}|{lexicon.BET})\b"
)


def parts_of(text: str) -> tuple[str, list[str]]:
    """The hand as it was first told, and each correction."""
    first, *corrections = text.partition(ASKED)[0].split(CORRECTION)
    return first, corrections


def _as_a_deed(match: re.Match[str]) -> str:
    who = {"my": "I", "the": ""}.get(match["whose"].lower(), "he")
    return f"no, {match['street'] or match['later'] or ''} {who} bets {match['size']}"


def _understood(line: str) -> tuple[Setting, Story, bool]:
    """What a correction says, and whether it objects to what was there."""
    text = re.sub(_SIZE_WAS, _as_a_deed, line, flags=FLAGS).strip()
    objects = re.match(f"(?:{_OBJECTS})+", text, FLAGS)
    setting, rest = setting_in(respelt(text[objects.end() if objects else 0 :]))
    story = story_in(rest)
    story.is_confirmed = bool(re.fullmatch(_AGREES, text, FLAGS))
    return setting, story, bool(objects)


def with_correction(hand: str, line: str) -> str | None:
    """The hand's text with a line added, or None if the line says nothing of a hand."""
    before, is_asked, template = hand.partition(ASKED)
    line = " ".join(line.split())
    if len(line) > LONGEST_CORRECTION:
        return None
    if (other := re.fullmatch(_ANOTHER_HAND, line, FLAGS)) and _understood(f"I had {other[1]}")[1].hole:
        line = f"I had {other[1]}"
    if is_asked and not re.search(_HAS_A_SUBJECT, line, FLAGS) and not re.fullmatch(_AGREES, line, FLAGS):
        line = template.replace("{}", re.sub(r"(?i)^(?:in |on )?(?:the )?", "", line))
    setting, story, _ = _understood(line)
    has_facts = any(
        not isinstance(claim, Street) or claim.faces or claim.texture for claim in story.claims if claim.weight >= 0
    )
    is_supposed = line.endswith("?") or re.match(r"what|why|how|should", line, FLAGS)
    says = (
        setting != Setting()
        or has_facts
        or story.hole
        or story.bare_stack
        or story.remarks
        or story.has_own_seat
        or len(story.mentions) == 2
    )
    return f"{before}{CORRECTION}{line}" if (says and not is_supposed) or (is_asked and story.is_confirmed) else None


def correct(setting: Setting, story: Story, line: str) -> None:
    """Change a hand's setting and story as a line says."""
    dealt = max((claim.street for claim in story.claims if isinstance(claim, Street) and claim.faces), default=0)
    new_setting, new, objects = _understood(line)
    for field in fields(Setting):
        if value := getattr(new_setting, field.name):
            setattr(setting, field.name, value)
    setting.effective = new.bare_stack or setting.effective
    if new_setting.effective or new.bare_stack:
        story.claims[:] = [claim for claim in story.claims if not isinstance(claim, Stack)]
    if new.hole:
        story.hole = new.hole
        story.suited = new.suited
    if seat := next((who.seat for who in new.mentions if who.is_hero and who.seat), ""):
        for who in story.mentions:
            who.seat = seat if who.is_hero else who.seat
    story.mentions += new.mentions
    story.remarks += new.remarks
    story.is_confirmed |= new.is_confirmed
    streets = [claim.street for claim in new.claims if isinstance(claim, Street)]
    _take_claims(story, new, changes=objects or bool(streets and max(streets) <= dealt), dealt=dealt)


def _take_claims(story: Story, new: Story, changes: bool, dealt: int) -> None:
    street = None
    for claim in new.claims:
        if isinstance(claim, Stack):
            for _, deed in _deeds(story):  # a sum that was taken for a size
                deed.size = None if deed.size == claim.size and deed.raises_before == 0 else deed.size
            story.claims.append(replace(claim, weight=1.0))
        elif isinstance(claim, Street):
            street = claim.street
            if not _changed_cards(story, claim) and street > dealt:
                story.claims.append(claim)
        elif isinstance(claim, PotSize):
            story.is_confirmed = True
        elif not (isinstance(claim, Deed) and changes and _changed_deed(story, claim, street)):
            story.claims.append(claim)


def _changed_cards(story: Story, new: Street) -> bool:
    told = [
        claim for claim in story.claims if isinstance(claim, Street) and claim.street == new.street and claim.weight > 0
    ]
    for old in told:
        if new.faces or new.texture:
            old.faces = new.faces or tuple(Face(face.rank) for face in old.faces)
            old.texture = new.texture
    return bool(told)


def _deeds(story: Story) -> Iterator[tuple[int, Deed]]:
    street = 0
    for claim in story.claims:
        if isinstance(claim, Street) and claim.weight > 0:
            street = max(street, claim.street)
        elif isinstance(claim, Deed) and claim.weight > 0:
            yield street, claim


def _changed_deed(story: Story, new: Deed, street: int | None) -> bool:
    """Change the last deed that is like this one, or else the same player's last."""
    is_hero = any(who.is_hero for who in new.who)
    there = [old for on, old in _deeds(story) if street in (None, on)]
    theirs = [old for old in there if not new.who or not old.who or any(who.is_hero for who in old.who) == is_hero]
    alike = [old for old in theirs if old.verb is new.verb or (old.verb in BETTING and new.verb in BETTING)]
    if not (alike or theirs):
        return False
    old = next((one for one in alike if one.other_size), (alike or theirs)[-1])
    if not alike or (new.who and new.verb is not old.verb and not new.size):
        old.verb = new.verb
        old.size = None
    old.size = new.size or old.size
    old.other_size = None
    if any(who.seat for who in new.who):
        old.who = new.who
    return True
