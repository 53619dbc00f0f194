"""The generated questions are right, clear-cut, and give nothing away."""

import json
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from math import sqrt
from statistics import mean

import pytest

from railbird.dispatch.outcome import png_of
from railbird.model.question import Question
from railbird.quiz.drilling import leanings
from railbird.quiz.mistakes import MISTAKES
from railbird.quiz.question_maker import set_question
from railbird.quiz.stock import SLOW_TOPICS
from railbird.storage.records import Tally
from railbird_core.charts.plays import CHART_ERROR
from railbird_core.game.seats import seat_names
from railbird_core.puzzles import TOPICS, make_puzzle
from railbird_core.puzzles.levels import Level
from railbird_core.showdown.matchups import preflop_rows
from tests.asking import data, reply
from tests.sampling import cases

pytestmark = pytest.mark.rough
BY_THE_SOLVER = ("cbet", "river")


@cache
def puzzles(topic):
    return [make_puzzle(topic, seed) for seed in range(cases(90 if topic in (*SLOW_TOPICS, "fold") else 300))]


def pot_after_call(question):
    spot = reply(question.command).spot
    return spot.state.pot + spot.state.to_call(spot.hero)


def answer_by_command(question):
    found = data(question.command)
    name = question.command.split()[0]
    if name == "chart":
        shares = [one["hand_share"] for one in found["actions"]]
        best = max(one["ev"] for one in found["actions"])
        for cost, one in zip(question.costs, found["actions"], strict=True):
            is_wrong = best - one["ev"] > CHART_ERROR * pot_after_call(question) + 0.011
            assert cost or not is_wrong
            assert not cost or (not one["hand_share"] and cost == pytest.approx(best - one["ev"], abs=0.011))
        return question.choices[shares.index(max(shares))]
    if name == "hits":
        first, second = (side["nuts"] for side in found["players"])
        return question.choices[second > first]
    if name in ("push", "call", "reshove"):
        assert not found["close"]
        lost = abs(found.get("ev_prize", found["ev_bb"]))
        assert f"{lost:.2f}" in question.notes[1 - question.answer]
        return question.choices[0] if found["call" if name == "call" else "push"] else "Fold"
    return {
        "score": lambda: str(found["simple"]),
        "open": lambda: "Fold" if found["verdict"] == "fold" else "Raise",
        "combos": lambda: f"{found['total']:g}",
        "outs": lambda: str(found["outs"]),
        "fold": lambda: f"{found['fold']:.0%}",
        "matchup": lambda: f"{found['equity']:.0%}",
        "equity": lambda: f"{found['players'][0]['equity']:.0%}",
        "odds": lambda: f"{found['bluff_breakeven' if 'bluff' in question.title else 'required_equity']:.0%}",
        "icm": lambda: f"${found['values'][0]:.0f}",
    }[name]()


def the_figure_in(question):
    """What a working must show to be the working of this question, as the command's own reply writes it."""
    found = data(question.command)
    name = question.command.split()[0]
    if name == "chart":
        return f"{max(one['hand_share'] for one in found['actions']):.0%}"
    if name == "hits":
        return f"{found['players'][0]['equity']:.1%}"
    if name in ("push", "call", "reshove"):
        if "ev_prize" in found:
            return f"{found['range_share']:.1%}"
        return f"{found['required_equity' if name == 'call' else 'fold']:.1%}"
    return {
        "score": lambda: f"=\xa0**{found['simple']}**",
        "open": lambda: f"{found['raise']:.2%}  {found['raise_hand']}",
        "combos": lambda: f"Total  {found['before']:3g}  {found['total']:4g}",
        "outs": lambda: found["cards"][0],
        "fold": lambda: f"{found['product']:.2%}**" if len(found["opponents"]) > 1 else f"{found['fold']:.1%}",
        "matchup": lambda: f"{found['equity']:.1%}",
        "equity": lambda: f"is behind with **{data(question.command.replace('equity', 'outs'))['outs']} out",
        "odds": lambda: f"**{found['bluff_breakeven' if 'bluff' in question.title else 'required_equity']:.1%}**",
        "icm": lambda: f"${found['payouts'][0]:.2f}",
    }[name]()


@pytest.mark.parametrize("topic", [topic for topic in TOPICS if topic not in BY_THE_SOLVER])
def test_the_command_reproduces_the_answer(topic):
    for seed in range(cases(15)):
        question = set_question(topic, seed, list(Level)[seed % 3])
        assert question.choices[question.answer] == answer_by_command(question)
        assert [bool(note) for note in question.notes] == [
            not question.is_right(place) for place in range(len(question.notes))
        ]
        assert the_figure_in(question) in question.working


def right_places(puzzle):
    costs = puzzle.verdict.costs if puzzle.verdict else ()
    return {puzzle.choices.answer, *(place for place, cost in enumerate(costs) if not cost)}


def nearest_the_mean(values):
    return min(range(len(values)), key=lambda place: abs(values[place] - sum(values) / len(values)))


@pytest.mark.parametrize("topic", TOPICS)
def test_no_blind_strategy_beats_chance(topic):
    choices = [([choice.value for choice in one.choices.offered], right_places(one)) for one in puzzles(topic)]
    strategies = [lambda values, place=place: place % len(values) for place in range(4)]
    strategies += [lambda values, rank=rank: values.index(sorted(values)[rank % len(values)]) for rank in range(4)]
    # A graded decision is first of all one of two: the passive choice, or any of the others.
    least = 1 / 2 if puzzles(topic)[0].verdict else 0
    chance = sum(max(len(right) / len(values), least) for values, right in choices)
    for pick in (*strategies, nearest_the_mean):
        assert sum(pick(values) in right for values, right in choices) <= chance + 3 * sqrt(len(choices) / 4)


@pytest.mark.parametrize("topic", TOPICS)
def test_wrong_choices_are_clearly_wrong_and_include_a_real_mistake(topic):
    known = {*MISTAKES, *(row.name for row in preflop_rows()), ""}
    for puzzle in puzzles(topic):
        offered = puzzle.choices.offered
        assert {choice.mistake for choice in offered} <= known
        assert len(right_places(puzzle)) < len(offered)
        if len(offered) > 2 and not puzzle.verdict:
            least = 1 if topic in ("score", "outs", "combos") else 4
            assert all(higher.value - lower.value >= least for lower, higher in pairwise(offered))
            assert any(choice.mistake for choice in offered)
    # Seeds next to each other share a solve, and few of its hands are close decisions.
    assert len(Counter(puzzles(topic))) > (3 if topic in BY_THE_SOLVER else cases(50))


def test_a_drill_leans_toward_weak_topics():
    weights = dict(zip(TOPICS, leanings({"outs": Tally(2, 20), "odds": Tally(20, 20)}), strict=True))
    assert weights["outs"] > weights["icm"] > 3 * weights["odds"] > 0


@pytest.mark.parametrize("topic", BY_THE_SOLVER)
@pytest.mark.rough(False)
def test_solve_gives_the_costs_that_a_question_has(topic):
    for seed in range(3):
        question = set_question(topic, seed)
        found = data(question.command)
        evs = [one["ev"] for one in found["actions"]]
        slack = 0.025 * pot_of(question)
        for cost, ev in zip(question.costs, evs, strict=True):
            # A choice that is marked as right must lose little too.
            assert cost == pytest.approx(max(evs) - ev, abs=slack)


def pot_of(question):
    return sum(float(figure) for figure in re.findall(r"[\d.]+\d|\d", question.heading))


def test_seeds_far_apart_have_flops_of_their_own():
    assert len({make_puzzle("cbet", seed << 6).spot.board for seed in range(3)}) == 3


@pytest.mark.parametrize(
    "topic", ["push", "call", "chart", "river", pytest.param("cbet", marks=pytest.mark.rough(False))]
)
def test_a_harder_level_has_closer_decisions(topic):
    def nearest(level):
        found = [make_puzzle(topic, seed, level) for seed in range(cases(15))]
        return mean(one.cost or min(filter(None, one.verdict.costs)) / one.verdict.error for one in found)

    assert nearest(Level.EASY) > nearest(Level.NORMAL) > nearest(Level.HARD)


@pytest.mark.parametrize("topic", ["open", "push", "call", "reshove", "bounty", "chart"])
def test_normal_never_asks_to_fold_trash_or_to_raise_a_monster(topic):
    asked = {one.spot.own_hand.name for one in puzzles(topic) if one.choices.offered[one.choices.answer].value == 0}
    assert asked and not asked & {"42o", "62o", "72o", "83o", "94o", "T2o", "32s"}
    assert not {one.spot.own_hand.name for one in puzzles(topic) if not one.verdict} & {"AA", "KK", "QQ", "AKs"}


def test_open_asks_only_where_the_chart_agrees():
    for puzzle in puzzles("open")[:60]:
        spot = puzzle.spot
        action = data(f"chart {spot.own_hand.name} {seat_names(9)[spot.hero]} 9p")["action"]
        assert action == ("raise", "fold")[puzzle.choices.answer]


@pytest.mark.parametrize("topic", ["chart", "river", "cbet", "reshove", "bounty", "hits"])
def test_it_has_a_picture_of_the_table_and_fits_a_phone(topic):
    for seed in range(5):
        question = Question.restored(json.loads(json.dumps(set_question(topic, seed).stored())))
        assert len(question.seats) == 6 and png_of(question.picture)
        assert all(len(line) <= 36 for block in question.working.split("```")[1::2] for line in block.split("\n"))
