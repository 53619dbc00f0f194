"""A verdict's reasons, in a coach's words. Each sentence stands on its figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from railbird.replies.wording import count, listed, number, percent, sentence, signed
from railbird_core.cards import RANKS
from railbird_core.game.actions import Move
from railbird_core.game.state import RIVER, PlayedAction
from railbird_core.postflop.kinds import HandKind
from railbird_core.review.decision import read_needed
from railbird_core.review.preflop_reasons import Family, Premium, Realisation, Standing, Width
from railbird_core.review.reasons import BetFaced, BetMet, BetterSize, Blockers, BoardEdge, KindRule, Reason
from railbird_core.review.verdicts import Verdict
from railbird_grammar.printing import format_range

WORTH_NAMING = 0.03  # of a range, or of the pot
MOST_KINDS = 3
USUALLY = 0.62


def _share(share: float) -> str:
    return percent(share if share >= 0.005 else 0, 0)


def _doing(choice: str) -> str:
    return f"go {choice}" if choice.startswith("all-in") else choice


def _mostly(kind: HandKind | None, share: float) -> str:
    return f" (most often {kind.plural})" if kind and share >= WORTH_NAMING else ""


@dataclass(frozen=True)
class Coach:
    names: Sequence[str]  # by seat
    choice_text: Callable[[PlayedAction], str]
    unit: str = " bb"

    def says(self, reason: Reason) -> str:
        match reason:
            case BetMet():
                return self._bet_met(reason)
            case BetterSize(choice, gain, (folds, better_folds)):
                return (
                    f"The size is the mistake: {self.choice_text(choice)} is worth {number(gain, 2)}{self.unit} more. "
                    f"It wins at once {_share(better_folds)} of the time, and yours {_share(folds)}."
                )
            case BetFaced():
                return self._bet_faced(reason)
            case Blockers():
                return _blockers(reason)
            case BoardEdge():
                return self._board_edge(reason)
            case Realisation():
                return self._realisation(reason)
            case Premium():
                return _premium(reason)
            case Standing():
                return _standing(reason)
            case Width():
                behind = f", and {count(reason.behind, 'player')} behind you can still wake up" if reason.behind else ""
                share = percent(reason.share, 0 if reason.share > 0.1 else 1)
                return f"{self.names[reason.seat]} plays that way with {share} of hands{behind}."
            case KindRule():
                return _kind_rule(reason)
        return _family(reason)

    def beside_balanced(self, against_read: Verdict, balanced: Verdict) -> str:
        """The advice without the read, and how wrong the read can be."""
        usual = balanced.choices[balanced.usual_choice(balanced.choices, balanced.shares)]
        advice = self.choice_text(usual)
        own = against_read.choices[against_read.advice]
        needed = read_needed(against_read, balanced)
        if needed is None and usual.move is not own.move:
            return f"The read changes little: balanced play would most often {_doing(advice)}."
        if needed is None:
            size = "" if advice == self.choice_text(own) else ", at another size"
            return f"Balanced play agrees{size}: {advice}."
        advice = _doing(advice)
        if needed > 0.95:
            return f"Balanced play would **{advice}**, and against the read that is as good."
        if needed < 0.05:
            return f"Balanced play would {advice}, but it is so close that any lean toward the read settles it."
        return f"Balanced play would **{advice}**. The answer turns if the read is under {_share(needed)} likely."

    def _bet_met(self, met: BetMet) -> str:
        bet = sentence(self.choice_text(met.choice))
        theirs = f"{self.names[met.seat]}'s range"
        be = "is" if met.is_right else "would be"
        instead = "Not raising" if met.choice.state.level else "Checking"
        loss = f" {instead} is worth {number(-met.edge, 2)}{self.unit} more." if met.says_loss else ""
        if met.better_folds > met.worse_calls:
            needs = f"a bluff{'' if met.choice.street == RIVER else ' with no outs'} needs {_share(met.break_even)}"
            return (
                f"{bet} {be} a {'semi-bluff' if met.is_draw else 'bluff'}: {_share(met.better_folds)} of {theirs} is "
                f"ahead of you and folds{_mostly(met.folding_kind, met.better_folds)}. It wins at once "
                f"{_share(met.all_fold)} of the time, where {needs}.{loss}"
            )
        purpose = _purpose(met)
        denies = f" The hands that fold give up {_share(met.denied)} of the pot." if met.denied >= WORTH_NAMING else ""
        return (
            f"{bet} {be} {purpose}: {_share(met.worse_calls)} of {theirs} continues with worse"
            f"{_mostly(met.calling_kind, met.worse_calls)}, and {_share(met.better_calls)} with better.{loss or denies}"
        )

    def _bet_faced(self, faced: BetFaced) -> str:
        largest = sorted(faced.kinds, key=faced.kinds.__getitem__)[-MOST_KINDS:]
        named = [(kind, share) for kind, share in faced.kinds.items() if kind in largest and share >= WORTH_NAMING]
        has = f"{self.names[faced.seat]} has {listed([f'{kind.plural} ({_share(share)})' for kind, share in named])}"
        has += ", among other hands" if sum(share for _, share in named) < 0.9 else ""
        crowd = " That leaves out the others who are still in." * faced.is_multiway
        if faced.equity is None:
            return (
                f"{has}. You beat {_share(faced.beaten)} of that range, and a call needs {_share(faced.needed)}.{crowd}"
            )
        return f"{has}. You are ahead of {_share(faced.beaten)} of that now, with {_share(faced.equity)} equity.{crowd}"

    def _board_edge(self, edge: BoardEdge) -> str:
        theirs = f"{self.names[edge.seat]}'s"
        leads = (edge.equity > 0.5, edge.nuts > edge.their_nuts)
        whose = "yours" if all(leads) else "shared" if any(leads) else theirs
        return (
            f"The board is {whose}: your range has "
            f"{_share(edge.equity)} equity, and {_share(edge.nuts)} of it is near the nuts against "
            f"{_share(edge.their_nuts)}. It bets {_share(edge.bets)} of the time."
        )

    def _realisation(self, found: Realisation) -> str:
        where = "in position" if found.is_in_position else "out of position"
        worth = (
            f"checked down, a call would be worth {signed(found.at_showdown)}{self.unit}, and with the "
            "betting to come, "
            f"{where}, it is worth {signed(found.with_betting)}{self.unit}."
        )
        return f"Implied odds turn it: {worth}" if found.with_betting > 0 else f"You can't realise that equity: {worth}"


def _purpose(met: BetMet) -> str:
    """Of a bet that is no bluff."""
    if met.worse_calls > met.better_calls:
        return "for value"
    if not met.is_right:
        return "too thin"
    return "thin" if met.choice.street == RIVER else "more for protection than for value"


def _blockers(found: Blockers) -> str:
    good, bad = ("fold", "continue") if found.is_bet else ("you beat", "beat you")
    return (
        f"Your cards {'help' if found.bad > found.good else 'hurt'}: they block {_share(found.bad)} of the "
        f"hands that {bad}, "
        f"and {_share(found.good)} of those that {good}."
    )


def _premium(found: Premium) -> str:
    cause = "The prizes raise" if found.really > found.for_chips else "What is played for cuts"
    return (
        f"{cause} the equity that playing for stacks needs, from {_share(found.for_chips)} to "
        f"{_share(min(found.really, 1))}."
    )


def _standing(found: Standing) -> str:
    above = min(max(found.above, 0.01), 0.99)
    where = f"top {_share(above)}" if above <= 0.7 else f"bottom {_share(1 - above)}"
    does = "plays on with" if found.may_fold else "bets or raises"
    standing = f"Of the hands that you can have here, yours is in the {where}."
    return f"{standing} The model {does} {_share(found.plays)} of them."


def _verb(choice: PlayedAction) -> str:
    if choice.street or choice.move is not Move.RAISE:
        is_limp = choice.move is Move.CALL and not choice.street and choice.state.level <= choice.state.big_blind
        return "limp" if is_limp else choice.name
    return "shove" if choice.all_in else "raise"


def _kind_rule(rule: KindRule) -> str:
    parts = [
        f"{_verb(choice).replace('call', 'call with')} your {kind.plural} ({_share(often)})"
        if often >= USUALLY
        else f"mix your {kind.plural} ({_verb(choice)} {_share(often)})"
        for kind, choice, often in rule.plays
    ]
    if rule.exception:
        kind, choice, often = rule.plays[0]
        parts[0] = (
            f"{_verb(rule.exception)} this one, though your {kind.plural} {_verb(choice)} {_share(often)} of the time"
        )
    return f"Next time here: {'; '.join(parts)}."


def _family(family: Family) -> str:
    """It names the family, since a range such as A2o+ would otherwise seem to be all that does so."""
    own = family.hand
    kin = "pairs" if own.paired else f"{'suited' if own.suited else 'offsuit'} {RANKS[own.high]}x"
    if len(family.plays) == 1:
        return f"Next time here: {_verb(family.plays[0][0]).replace('call', 'call with')} all your {kin}."
    plays = (f"{_verb(choice)} {format_range(hands)}" for choice, hands in family.plays)
    return f"Next time here, of your {kin}: {'; '.join(plays)}."
