"""The review of many hands."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from railbird.explain import leaks
from railbird.replies.picture import Heading, Picture, Plot
from railbird.replies.reply import PICKED, Columns, Next, Reply, Section
from railbird.replies.wording import code, count, listed, number, plain, sentences, shortened, signed, with_rest
from railbird_core.cards import MOST_PLAYERS, card_names
from railbird_core.game.state import STREET_NAMES
from railbird_core.review.leaks import Frequency
from railbird_core.review.session import Habit, Habits, Results, Session
from railbird_core.review.verdicts import Verdict
from railbird_grammar.histories.upload import CASH, TOURNAMENTS, Upload

ENOUGH_HANDS = 1000
ENOUGH_BY_SEAT = 100
SEAT_ORDER = ("EP", "LJ", "HJ", "CO", "BTN", "SB", "BB")
MOST_POINTS = 600
MOST_NAMED = 3
MOST_LISTED = 100


def _style(style: Habits) -> dict[str, Any]:
    habits = {"vpip": style.vpip, "pfr": style.pfr, "three_bet": style.three_bet}
    return {name: habit.share for name, habit in habits.items()} | {
        "chart": {name: habit.chart for name, habit in habits.items()}
    }


def _by_game(session: Session) -> dict[str, Results]:
    return {
        game: results for game, results in ((CASH, session.cash), (TOURNAMENTS, session.tournaments)) if results.won
    }


def _whose(upload: Upload) -> str | None:
    """The question to ask, if it is not clear whose session it is."""
    if not upload.candidates:
        return None
    names = [shortened(name, 24) for name in upload.candidates[:MOST_PLAYERS]]
    return f"Whose play shall I review: {listed(names, 'or')}?"


def to_json(upload: Upload, frequencies: Mapping[str, Frequency]) -> dict[str, Any]:
    session = upload.session
    skipped = upload.skipped
    games = _by_game(session)
    only = next(iter(games.values())) if len(games) == 1 and not upload.candidates else None
    return {
        "hands": session.hands,
        "skipped": len(skipped),
        "skipped_hands": [{"hand": one.number, "why": one.why} for one in skipped[:MOST_LISTED]],
        "skipped_files": len(upload.passed_over),
        **leaks.to_json(session.tally, frequencies),
        "duplicates": upload.duplicates,
        "not_adding_up": len(session.not_adding_up),
        "asks": _whose(upload),
        "net_bb": sum(only.won) if only else None,
        "adjusted_bb": sum(only.adjusted) if only else None,
        "games": {
            game: {"hands": len(results.won), "net_bb": sum(results.won), "adjusted_bb": sum(results.adjusted)}
            for game, results in games.items()
            if not upload.candidates
        },
        **_style(session.overall),
        "by_seat": {seat: {"hands": style.vpip.chances, **_style(style)} for seat, style in _seats(session)},
        "worst": [
            {
                "hand": record.number,
                "hero": card_names(record.hero_cards, ""),
                "seat": record.names[decision.played.seat],
                "street": STREET_NAMES[decision.played.street],
                "action": decision.played.name,
                "advice": decision.verdict.choices[decision.verdict.advice].name
                if isinstance(decision.verdict, Verdict)
                else None,
                "loss_bb": loss,
            }
            for loss, record, decision in session.worst
        ],
    }


def _seats(session: Session) -> list[tuple[str, Habits]]:
    return [(seat, session.by_seat[seat]) for seat in SEAT_ORDER if seat in session.by_seat]


def _beside_chart(habit: Habit) -> str:
    return "/".join("-" if share is None else f"{100 * share:.0f}" for share in (habit.share, habit.chart))


def _by_seat(session: Session) -> Section:
    rows = [
        (seat, str(style.vpip.chances), *map(_beside_chart, (style.vpip, style.pfr, style.three_bet)))
        for seat, style in (*_seats(session), ("All", session.overall))
    ]
    return Section(
        "You / the chart, in %",
        Columns("<>>>>", [("", "Hands", "VPIP", "PFR", "3-bet"), *rows]) if session.by_seat else None,
    )


def _worst(session: Session) -> Section:
    rows = [
        (
            f"#{record.number}",
            card_names(record.hero_cards, ""),
            STREET_NAMES[one.played.street].replace("preflop", "pre"),
            one.played.name,
            signed(-loss, 1),
        )
        for loss, record, one in session.worst
    ]
    return Section("Costliest decisions, in bb", Columns("<<<<>", rows) if rows else None)


def _cautions(upload: Upload) -> Iterator[str]:
    session = upload.session
    if session.by_seat and min(style.vpip.chances for style in session.by_seat.values()) < ENOUGH_BY_SEAT:
        yield f"A seat's figures are rough below {ENOUGH_BY_SEAT} hands."
    if upload.unread:
        yield f"**Stopped** with {count(upload.unread, 'hand')} to go."
    if upload.duplicates:
        yield f"{count(upload.duplicates, 'repeated hand')} counted once."
    if upload.unasked:
        yield f"{count(upload.unasked, 'other hand')} left out, as you asked."
    if odd := session.not_adding_up:
        numbers = listed(with_rest([f"#{number}" for number in odd], MOST_NAMED + 1, "{} more"))
        yield f"**{count(len(odd), 'hand')} did not add up**, and counted as read: {numbers}."
    if upload.skipped:
        whys = [f"#{one.number}: {plain(shortened(one.why, 110))}." for one in upload.skipped[:MOST_NAMED]]
        more = len(upload.skipped) - len(whys)
        yield sentences(
            f"**{count(len(upload.skipped), 'hand')} skipped.**", *whys, f"And {more:,} more." if more else ""
        )
    if upload.passed_over:
        why = upload.passed_over[0].partition(". ")[0]
        yield f"**{count(len(upload.passed_over), 'file')} passed over.** {plain(why)}."


def _win_rate(results: Results) -> str:
    won = np.array(results.won)
    rate = (
        f"**{signed(100 * won.mean(), 1)} bb/100**. With all-ins at their equity, it is "
        f"**{signed(100 * sum(results.adjusted) / len(won), 1)} bb/100**."
    )
    if len(won) > 1 and 100 * abs(won.mean()) < (margin := 196 * won.std(ddof=1) / len(won) ** 0.5):
        rate += f"\n**Too few hands for a win rate**: it could be {number(margin, 0)} bb/100 either way."
    return rate


def _headline(session: Session) -> tuple[str, str]:
    """The title and the lead."""
    hands = count(session.hands, "hand")
    games = _by_game(session)
    if not games:
        how = "Nobody's cards were dealt face up, so ask for one hand and a seat: `review 3 btn`, with the file."
        return f"{hands}, with no hero", how
    if len(games) == 1:
        [results] = games.values()
        return f"{signed(sum(results.won), 1)} bb over {hands}", f"The result is {_win_rate(results)}"
    lines = (
        f"**{game.title()}:** {signed(sum(results.won), 1)} bb over {count(len(results.won), 'hand')}, which is "
        f"{_win_rate(results)}"
        for game, results in games.items()
    )
    return f"{hands} of cash and tournaments", "\n".join([*lines, "For one alone, send the file with `review cash`."])


def _plot(games: Mapping[str, Results]) -> Picture | None:
    """The results of the kind of game that has most hands."""
    game, results = max(games.items(), key=lambda one: len(one[1].won), default=("", Results()))
    if len(results.won) < 2:
        return None
    steps = np.linspace(0, len(results.won), min(len(results.won) + 1, MOST_POINTS)).round().astype(int)
    lines = tuple(
        (name, tuple(np.cumsum([0, *values])[steps].tolist()))
        for name, values in (("Won", results.won), ("All-in adjusted", results.adjusted))
    )
    ends = ", ".join(f"{name.lower()} {signed(values[-1], 0)}" for name, values in lines)
    return Picture(
        f"Plot of results in big blinds: {ends}.",
        (Heading("Your results", f"{game.title()}, in big blinds"), Plot(lines, count(len(results.won), "hand"))),
    )


def reply(upload: Upload) -> Reply:
    session = upload.session
    frequencies = session.tally.frequencies()
    if question := _whose(upload):
        why = "Those hands have more than one hero." if upload.heroes else "Those hands name no hero."
        example = code(f"review player {shortened(upload.candidates[0], 40)}")
        lead = f"{why} {plain(question)} Send the file again with {example}."
        return Reply("Whose play shall I review?", lead, data=to_json(upload, frequencies))
    title, result = _headline(session)
    overall = session.tally.overall
    return Reply(
        title,
        "\n".join([*_leaks(session), result, *_cautions(upload)]),
        sections=[_worst(session), leaks.frequencies_section(frequencies), _by_seat(session)],
        next=list(_ways_on(session)),
        footer=sentences(
            f"{overall.judged:,} of {count(overall.decisions, 'decision')} have a verdict, from the nearest chart and "
            "quick solves.",
            "The rest need solves, which take the largest pots first, so figures after the flop can still move."
            if session.unfinished
            else None,
            "Open a hand for its full review.",
        ),
        picture=_plot(_by_game(session)),
        data=to_json(upload, frequencies),
    )


def _leaks(session: Session) -> list[str]:
    if not session.tally.overall.judged:
        return []
    hands = {kind: [one.record.number for one in worst] for kind, worst in session.worst_by_situation.items()}
    return [*(leaks.leak_lines(session.tally.leaks, hands) or [leaks.none_named(session.tally)]), ""]


def _ways_on(session: Session) -> Iterator[Next]:
    found = session.tally.leaks
    for place, leak in enumerate(found, 1):
        yield Next(f"Drill leak {place}", f"drill {leak.drill.text}")
    for record in {one.record.number: one.record for one in session.worst}.values():
        yield Next(f"#{record.number} {card_names(record.hero_cards, '')}", f"#{record.number}")
    of_leaks = (f"#{one.record.number}" for leak in found for one in session.worst_by_situation[leak.situation])
    if numbers := tuple(dict.fromkeys(of_leaks)):
        yield Next("Open a leak's hand", PICKED, numbers)
