"""A learnt second opinion on a story's claims: which deeds are only talk, and which sum is the hero's stack.

Both are logistic regressions on cues. `tools/training/told.py` fits them.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from math import log2
from pathlib import Path
from typing import NamedTuple

from railbird_grammar.prose.claims import PLAINLY_TOLD, Claim, Deed, Figure, PotSize, Stack, Story, Use, Verb, Who
from railbird_grammar.prose.setting import Setting
from railbird_grammar.prose.sums import BIG_BLINDS, Sum

WEIGHTS_FILE = Path(__file__).with_name("cue_weights.json")
ODDS_OF_A_WEIGHT = 0.7  # the log odds that one unit of a claim's weight stands for
LEAST_WEIGHT = -2.8  # so that a doubtful bet still beats one that nobody tells of
REFUTED_STACK = -1.0  # log odds
UNLIKELY_STACK = -2.0  # log odds
ODDS_OF_A_STACK = 2.5  # the log odds that it is so where the rules take it so, and that it is not where they don't


class CueWeights(NamedTuple):
    """By cue: what it adds to the log odds that the rules give."""

    claims: Mapping[str, float]
    stacks: Mapping[str, float]


@cache
def shipped_weights() -> CueWeights:
    return CueWeights(**json.loads(WEIGHTS_FILE.read_text("utf-8")))


def _added(cues: Iterable[str], weights: Mapping[str, float]) -> float:
    return sum(weights.get(cue, 0.0) for cue in sorted(cues))


def in_blinds(size: Sum, setting: Setting) -> Decimal | None:
    if size.unit == BIG_BLINDS:
        return size.value
    return size.value / setting.big_blind if setting.big_blind else None


def stack_candidates(setting: Setting, story: Story) -> Iterator[tuple[Figure, float, set[str]]]:
    """The sums that could be a stack, each with its log odds by the rules, and its cues."""
    taken = [figure for figure in story.figures if figure.use is Use.OWN_STACK]
    own = (claim for claim in story.claims if isinstance(claim, Deed) and any(who.is_hero for who in claim.who))
    bets = [deed.size for deed in own if deed.size and deed.weight > PLAINLY_TOLD]
    for figure in story.figures:
        is_short = any(
            bet.value > figure.size.value
            for bet in bets
            if (bet.unit == BIG_BLINDS) == (figure.size.unit == BIG_BLINDS)
        )
        blinds = in_blinds(figure.size, setting)
        if (
            figure.use is Use.OWN_CHIPS_BEHIND
            or not figure.size.value
            or (blinds is not None and blinds < 1)
            or (is_short and figure not in taken)
        ):
            continue
        depth = "unknown" if blinds is None else min(int(log2(blinds)), 11)
        game = "tournament" if setting.is_tournament else "cash"
        rivals = len(taken) - (figure in taken)
        facts = (
            f"depth {depth} {game}",
            f"unit {figure.size.unit == BIG_BLINDS} {bool(figure.size.unit)} {bool(setting.currency)} {game}",
            f"effective {bool(setting.effective)} {figure.use_cue}",
            f"short {is_short}",
            f"rivals {min(rivals, 2)} {figure in taken} {figure in taken[-1:]}",
        )
        yield figure, ODDS_OF_A_STACK * (1 if figure in taken else -1), {*figure.cues, *facts}


def weigh(setting: Setting, story: Story, weights: CueWeights) -> None:
    """Change the weights of the claims, and the hero's stack, as the cues suggest."""
    for claim in story.claims:
        learnt = claim.weight + _added(claim.cues, weights.claims) / ODDS_OF_A_WEIGHT
        claim.weight = max(min(learnt, max(claim.weight, PLAINLY_TOLD)), LEAST_WEIGHT)
    candidates = stack_candidates(setting, story)
    _choose_the_stack(story, {figure: odds + _added(cues, weights.stacks) for figure, odds, cues in candidates})


def _choose_the_stack(story: Story, odds: Mapping[Figure, float]) -> None:
    best = max(odds, key=odds.__getitem__, default=None)
    if not best:
        return
    is_found = odds[best] > 0
    for figure in odds:
        is_refuted = figure is not best if is_found else odds[figure] < REFUTED_STACK
        if figure.use is Use.OWN_STACK and is_refuted:
            _forget(story, figure.size)
    if is_found and best.use is not Use.OWN_STACK:
        _forget(story, best.size)
        story.claims.insert(0, Stack(Who(is_hero=True), best.size))
    elif not is_found and odds[best] > UNLIKELY_STACK and best.use is not Use.SETTLED:
        story.likely_stack = best.size


def _forget(story: Story, size: Sum) -> None:
    """Take back what the rules made of a sum, unless a verb has it as its size."""

    def rests_on_it(claim: Claim) -> bool:
        is_bare = isinstance(claim, Stack | PotSize) or (isinstance(claim, Deed) and claim.verb is Verb.WAGER)
        return is_bare and getattr(claim, "size", None) is size

    story.claims = [claim for claim in story.claims if not rests_on_it(claim)]
    if story.bare_stack is size:
        story.bare_stack = None
