"""The review of one hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isclose

from railbird.explain import hand_story as story
from railbird.explain.models import estimate_in_words, reads_in_words, styles_section
from railbird.explain.review_json import WHOSE, left_out, to_json, why
from railbird.explain.review_views import view_reply
from railbird.explain.spot_story import in_words, told
from railbird.options.review_options import ReviewOptions, wanted_size
from railbird.replies.reply import Columns, Next, Reply, Section, Tone
from railbird.replies.wording import listed, number, percent, plain, sentence, sentences, shortened, signed
from railbird_core.cards import card_names
from railbird_core.errors import PokerError
from railbird_core.game.actions import Move
from railbird_core.game.state import STREET_NAMES
from railbird_core.game.styles import Styles
from railbird_core.policy.strategy import Basis, NoVerdict
from railbird_core.review.decision import Decision
from railbird_core.review.hand_review import Review
from railbird_core.review.record import HandRecord
from railbird_core.review.verdicts import MIXED, Verdict
from railbird_grammar.printing import format_range
from railbird_grammar.review_words import Focus, View

MODELS = {
    Basis.CHART: "the chart",
    Basis.PUSH_FOLD: "push/fold",
    Basis.ICM: "ICM",
    Basis.SOLVER: "the solver",
    Basis.EQUITY: "the price",
}
NO_VERDICTS = {
    NoVerdict.CARDS_UNKNOWN: "**No verdict**: that seat's cards are not known.",
    NoVerdict.OUT_OF_TURN: "**No verdict**: the hand breaks the rules of betting before it.",
    NoVerdict.UNSOLVED: "A pot of three or more takes longer, so its verdict follows.",
}
DOING = {"fold": "folding", "check": "checking", "call": "calling", "bet": "betting", "raise": "raising"}
MOST_ROWS = 12
MOST_IN_FULL = 7  # as many as an embed has room for


def _cost(decision: Decision) -> str:
    loss = decision.loss or 0
    return f"{'roughly ' if decision.rough else ''}{number(loss, 2 if loss < 1 else 1)} bb"


def _where(street: int) -> str:
    return f"on the {STREET_NAMES[street]}" if street else "before the flop"


def figures(record: HandRecord, decision: Decision) -> str:
    played = decision.played
    names = [record.names[seat] for seat in decision.opponents]
    price = f"Pot {story.sum_in(record, played.pot)}"
    if played.to_call and (played.street or played.state.level > record.big_blind):
        price += (
            f", {story.sum_in(record, played.to_call)} to call: you need **{percent(decision.required_equity, 0)}**"
        )
        price += " for chips alone" * (isinstance(decision.verdict, Verdict) and decision.verdict.basis is Basis.ICM)
    have = None
    if decision.equity is not None:
        against = f"{names[0]}'s range" if len(names) == 1 else f"the ranges of {listed(names)}"
        have = f"You have **{percent(decision.equity, 0)}** against {against}."
    return sentences(
        f"{price}.", have, f"SPR {number(decision.spr, 1)}." if played.street and decision.spr > 0 else None
    )


def _model(decision: Decision, verdict: Verdict) -> str:
    if not decision.balanced:
        return f"by {MODELS[verdict.basis]}"
    return f"against usual {decision.pool} players" if decision.pool else "by the read"


def judgement(record: HandRecord, decision: Decision) -> str:
    verdict = decision.verdict
    if not isinstance(verdict, Verdict):
        return NO_VERDICTS[verdict]
    model = _model(decision, verdict)
    advice = verdict.choices[verdict.advice]
    share = verdict.shares[verdict.advice]
    often = f", {share:.0%} of the time" if MIXED <= share < 1 - MIXED else ""
    if verdict.taken is None:
        return f"{sentence(model)}: **{story.option_text(record, advice)}**{often}."
    if not decision.loss:
        return f"Your **{story.action_text(record, decision.played)}** is right {model}{often}."
    done = story.action_text(record, decision.played)
    better = f"{sentence(model)}, **{story.option_text(record, advice)}** is"
    if decision.is_mistake:
        return f"{better} better{often}. Your {done} costs **{_cost(decision)}**."
    return f"{better} usual{often}. Your {done} loses {_cost(decision)}, which is within the model's error."


def _options(record: HandRecord, decision: Decision) -> Columns | None:
    if not isinstance(verdict := decision.verdict, Verdict):
        return None
    played = decision.played
    is_exact = verdict.taken is None or isclose(
        verdict.choices[verdict.taken].to, record.in_blinds(played.to), abs_tol=0.05
    )
    mark = ">" if is_exact or played.move is not Move.RAISE else "≈"
    rows = [
        (
            mark if place == verdict.taken else "",
            sentence(shortened(story.option_text(record, choice), 17)),
            f"{share:.0%}",
            f"{signed(ev, 2 if abs(ev) < 100 else 0)}bb" if ev else "0",
        )
        for place, (choice, share, ev) in enumerate(zip(verdict.choices, verdict.shares, verdict.evs, strict=True))
    ]
    return Columns("<<>>", [("", "", "Often", "EV"), *rows])


def _in_full(found: Review, decision: Decision) -> Section:
    record = found.record
    played = decision.played
    did = "your turn" if played is record.pending else told("You", story.action_text(record, played)).lower()
    return Section(
        f"{STREET_NAMES[played.street].title()}: {did}",
        figures(record, decision),
        _options(record, decision),
        judgement(record, decision),
        *why(record, decision),
    )


def _at_a_glance(found: Review) -> Section:
    def mark(decision: Decision) -> str:
        if decision.loss is None:
            return "…" if decision.verdict is NoVerdict.UNSOLVED else "?"
        return signed(-decision.loss, 2 if decision.loss < 1 else 1) if decision.is_mistake else "ok"

    record = found.record
    rows = [
        (
            "Pre" if not one.played.street else STREET_NAMES[one.played.street].title(),
            shortened(story.action_text(record, one.played).replace(" to ", " "), 14),
            "" if one.equity is None else f"{one.equity:.0%}",
            mark(one),
        )
        for one in found.decisions[:MOST_ROWS]
        if one.played is not record.pending
    ]
    return Section("Your decisions", Columns("<<>>", [("", "", "Eq", "bb"), *rows]) if len(rows) > 1 else None)


def _headline(found: Review, decision: Decision) -> tuple[str, Tone]:
    record = found.record
    played = decision.played
    verdict = decision.verdict
    if played is record.pending:
        answer = (
            sentence(story.option_text(record, verdict.choices[verdict.advice]))
            if isinstance(verdict, Verdict)
            else "No verdict"
        )
        return f"{answer} {_where(played.street)}", Tone.YES if isinstance(verdict, Verdict) else Tone.NEUTRAL
    if decision.is_mistake:
        doing = "going all-in" if played.all_in and played.move is Move.RAISE else DOING[played.name]
        return f"{sentence(doing)} {_where(played.street)} cost {_cost(decision)}", Tone.NO
    unjudged = sum(one.loss is None for one in found.decisions)
    if not unjudged:
        is_close = any(one.loss for one in found.decisions)
        return f"Well played: no {'clear mistake' if is_close else 'decision cost you anything'}", Tone.YES
    if unjudged == len(found.decisions):
        return "No verdict, but here is the price", Tone.NEUTRAL
    return f"No mistake {'so far' if found.is_unfinished else 'where there is a verdict'}", Tone.NEUTRAL


def _footer(found: Review, asked: ReviewOptions, styles: Styles) -> str:
    record = found.record
    judged = [one for one in found.decisions if isinstance(one.verdict, Verdict)]
    errors = [one.verdict.error for one in found.decisions if isinstance(one.verdict, Verdict)]
    estimated = next((one for one in (found.biggest, *judged) if one and one.estimated_with), None)
    return sentences(
        f"{record.site + ': ' if record.site else ''}{story.stakes(record)}.",
        story.result(record),
        f"Their range is {shortened(format_range(asked.vs.range), 80)}." if asked.vs else None,
        reads_in_words(styles, record.names),
        f"Judged by models, on what you knew: a loss under {number(max(errors), 1)} bb may be called close."
        if errors
        else None,
        estimate_in_words(
            estimated.played.street, estimated.estimated_with, bool(asked.pay or record.background.prizes)
        )
        if estimated
        else None,
        "An opponent took a line that the solver all but never does, so it is solved again from there with a range as "
        "wide as people's is."
        if any(one.rough for one in judged)
        else None,
    )


def _ways_on(found: Review, asked: ReviewOptions) -> Iterator[Next]:
    streets = sorted({one.played.street for one in found.decisions})
    for street in streets if len(streets) > 1 else ():
        if not (asked.focus and asked.focus.street == street):
            yield Next(STREET_NAMES[street].title(), STREET_NAMES[street])
    views = {
        View.VERDICT: Next("Verdict", "view verdict"),
        View.WHY: Next("Why", "why"),
        View.THEIRS: Next("His range", "view theirs"),
        View.MINE: Next("My range", "view mine"),
        View.SOLVE: Next("As solve", "as solve"),
    }
    if not any(one.street_ranges for one in found.decisions):
        del views[View.SOLVE]
    if not any(one.opponents for one in found.decisions):
        del views[View.THEIRS]
    if any(one.reasons for one in found.decisions):
        yield from (way for view, way in views.items() if view is not (asked.show or View.VERDICT))
    if not (asked.show or asked.focus) and asked.keep is None and not asked.kept:
        yield Next("Keep", "keep")


def reply(found: Review, asked: ReviewOptions, styles: Styles) -> Reply:
    record = found.record
    biggest = found.biggest
    focus = asked.focus
    notes = [plain(note) for note in record.notes]
    notes += [f"Left out: {plain('; '.join(omitted))}."] if (omitted := left_out(record)) else []
    read = Section("Read as", *(in_words(story.streets(record)) if not record.site else ()), *notes)
    whole = Reply(
        "",
        sections=[read],
        footer=_footer(found, asked, styles),
        picture=story.picture(record, biggest.played if biggest else None),
        data=to_json(found),
    )
    if not biggest:
        return _without_decisions(whole, record)
    whole = replace(whole, next=list(_ways_on(found, asked)))
    if asked.show in (View.THEIRS, View.MINE, View.SOLVE):
        return view_reply(whole, found, asked.show, focus.street if focus else None)
    if focus:
        return _focused(whole, found, focus)
    title, tone = _headline(found, biggest)
    whole = replace(whole, title=title, tone=tone)
    in_full = [_in_full(found, one) for one in found.decisions[:MOST_ROWS]]
    if asked.show is View.WHY:
        return replace(whole, sections=in_full[-MOST_IN_FULL:])
    street = STREET_NAMES[biggest.played.street].title()
    return replace(
        whole,
        lead=f"**{street}.** {figures(record, biggest)}\n{judgement(record, biggest)}",
        sections=[Section("Why", *why(record, biggest)), _at_a_glance(found), read],
        working=[*in_full[-MOST_IN_FULL:], *styles_section(styles, record.names)],
    )


def _without_decisions(whole: Reply, record: HandRecord) -> Reply:
    pot = f"a pot of {number(record.in_blinds(record.pot), 1)} bb"
    if record.hero is not None:
        return replace(whole, title="You had no decision to make", lead=f"It was {pot}.")
    came_in = dict.fromkeys(played.seat for played in record.actions if played.move is not Move.FOLD)
    seats = [*came_in, *(seat for seat in range(record.players) if seat not in came_in and record.hero_cards)]
    shown = [
        f"{record.names[seat]} showed {card_names(record.cards[seat], '')}" for seat in came_in if record.cards[seat]
    ]
    held = f"You held {card_names(record.hero_cards, '')}, but it does not say where." if record.hero_cards else None
    return replace(
        whole,
        title=WHOSE,
        lead=sentences(
            held or "It names no hero.", f"It was {pot}.", f"{listed(shown)}." if shown else None, "Name a seat."
        ),
        next=[Next(record.names[seat], f"from {record.names[seat]}") for seat in seats],
    )


def _focused(whole: Reply, found: Review, focus: Focus) -> Reply:
    record = found.record
    decisions = [one for one in found.decisions if focus.street in (None, one.played.street)]
    if not decisions:
        raise PokerError(f"You had no decision {_where(focus.street or 0)}")
    if focus.move:
        decision = _where_open(decisions, focus)
        title, tone = _what_if(record, decision, focus)
        decisions = [decision]
    else:
        street = replace(found, decisions=tuple(decisions))
        title, tone = _headline(street, street.biggest or decisions[0])
        title = title if tone is Tone.NO else f"{STREET_NAMES[decisions[0].played.street].title()}. {title}"
    return replace(
        whole,
        title=title,
        sections=[_in_full(found, one) for one in decisions[:MOST_ROWS]],
        picture=story.picture(record, decisions[-1].played, until=decisions[-1].played.street),
        tone=tone,
    )


def _where_open(decisions: Sequence[Decision], focus: Focus) -> Decision:
    """The last decision at which the move could be made, and by preference one where it was not."""
    needs_bet = {"fold": True, "call": True, "check": False}.get(focus.move)
    open_ = [one for one in decisions if needs_bet in (None, one.played.to_call > 0)]
    if focus.move in ("raise", "shove"):
        open_ = [one for one in open_ if one.stack > one.played.to_call]
    if not open_:
        raise PokerError(f"You could not {focus.move} there")
    return ([one for one in open_ if one.played.move.value != focus.move] or open_)[-1]


def _what_if(record: HandRecord, decision: Decision, focus: Focus) -> tuple[str, Tone]:
    verdict = decision.verdict
    where = _where(decision.played.street)
    if not isinstance(verdict, Verdict):
        return f"No verdict {where}", Tone.NEUTRAL
    names = ("bet", "raise") if focus.move in ("raise", "shove") else (focus.move,)
    places = [
        place
        for place, one in enumerate(verdict.choices)
        if one.name in names and (one.is_shove or focus.move != "shove")
    ]
    if not places:
        return f"{sentence(MODELS[verdict.basis])} has no {focus.move} {where}", Tone.NEUTRAL
    if wanted := wanted_size(record, decision.played, focus):
        pick = min(places, key=lambda place: abs(verdict.choices[place].to - wanted))
    else:
        pick = max(places, key=verdict.evs.__getitem__)
    gain = verdict.evs[pick] - verdict.evs[verdict.best if verdict.taken is None else verdict.taken]
    name = sentence(story.option_text(record, verdict.choices[pick]))
    if abs(gain) <= verdict.error:
        return f"{name} {where} is worth about the same", Tone.CLOSE
    than = "the best play" if verdict.taken is None else f"your {story.action_text(record, decision.played)}"
    return (
        f"{name} {where} is {number(abs(gain))} bb {'better' if gain > 0 else 'worse'} than {than}",
        Tone.YES if gain > 0 else Tone.NO,
    )
