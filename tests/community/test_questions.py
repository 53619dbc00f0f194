"""The generated questions are right, clear-cut, and give nothing away."""

from collections import Counter
from functools import cache
from itertools import pairwise
from math import sqrt

import pytest

from railbird.quiz.drilling import leanings
from railbird.quiz.mistakes import MISTAKES
from railbird.quiz.setter import set_question
from railbird.storage.records import Tally
from railbird_core.puzzles import TOPICS, make_puzzle
from railbird_core.showdown.matchups import preflop_rows
from tests.asking import data


@cache
def puzzles(topic):
    return [make_puzzle(topic, seed) for seed in range(120 if topic in ("push", "call", "icm") else 400)]


def answer_by_command(question):
    found, name = data(question.command), question.command.split()[0]
    if name in ("push", "call"):
        assert not found["close"]
        lost = abs(found.get("ev_prize", found["ev_bb"]))
        assert f"{lost:.2f}" in question.notes[1 - question.answer]
        return name.title() if found[name] else "Fold"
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
    found, name = data(question.command), question.command.split()[0]
    if name in ("push", "call"):
        if "ev_prize" in found:
            return f"{found['range_share']:.1%}"
        return f"{found['fold' if name == 'push' else 'required_equity']:.1%}"
    return {
        "score": lambda: f"=\xa0**{found['simple']}**",
        "open": lambda: f"{found['raise']:.2%}  {found['raise_hand']}",
        "combos": lambda: f"Total  {found['before']:3g}  {found['total']:4g}",
        "outs": lambda: found["cards"][0],
        "fold": lambda: f"{found['product']:.2%}**" if len(found["opponents"]) > 1 else f"{found['fold']:.1%}",
        "matchup": lambda: f"{found['equity']:.1%}",
        "equity": lambda: f"is behind with **{data(question.command.replace('equity', 'outs'))['outs']} out",
        "odds": lambda: f"**{found['bluff_breakeven' if 'bluff' in question.title else 'required_equity']:.1%}**",
        "icm": lambda: f"${found['values'][0]:.2f}",
    }[name]()


@pytest.mark.parametrize("topic", TOPICS)
def test_the_command_reproduces_the_answer(topic):
    for seed in range(25):
        question = set_question(topic, seed)
        assert question.choices[question.answer] == answer_by_command(question)
        assert [bool(note) for note in question.notes] == [
            place != question.answer for place in range(len(question.notes))
        ]
        assert the_figure_in(question) in question.working


def nearest_the_mean(values):
    return min(range(len(values)), key=lambda place: abs(values[place] - sum(values) / len(values)))


@pytest.mark.parametrize("topic", TOPICS)
def test_no_blind_strategy_beats_chance(topic):
    choices = [
        ([choice.value for choice in puzzle.choices.offered], puzzle.choices.answer) for puzzle in puzzles(topic)
    ]
    strategies = [lambda values, place=place: place % len(values) for place in range(4)]
    strategies += [lambda values, rank=rank: values.index(sorted(values)[rank % len(values)]) for rank in range(4)]
    chance = sum(1 / len(values) for values, _ in choices)
    for pick in (*strategies, nearest_the_mean):
        assert sum(pick(values) == answer for values, answer in choices) <= chance + 3 * sqrt(len(choices) / 4)


@pytest.mark.parametrize("topic", TOPICS)
def test_wrong_choices_are_clearly_wrong_and_include_a_real_mistake(topic):
    known = {*MISTAKES, *(row.name for row in preflop_rows()), ""}
    for puzzle in puzzles(topic):
        offered = puzzle.choices.offered
        assert {choice.mistake for choice in offered} <= known
        if len(offered) > 2:
            least = 1 if topic in ("score", "outs", "combos") else 4
            assert all(higher.value - lower.value >= least for lower, higher in pairwise(offered))
            assert any(choice.mistake for choice in offered)
    assert len(Counter(puzzles(topic))) > 50


def test_a_drill_leans_toward_weak_topics():
    weights = dict(zip(TOPICS, leanings({"outs": Tally(2, 20), "odds": Tally(20, 20)}), strict=True))
    assert weights["outs"] > weights["icm"] > 3 * weights["odds"] > 0
