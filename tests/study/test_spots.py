"""Drills and quizzes for any spot."""

from dataclasses import replace
from random import Random

import pytest

from railbird.model.asker import Asker
from railbird.model.syllabus import Syllabus
from railbird.storage import dailies, rounds
from railbird_core.game.actions import Action, Deal, Move
from railbird_core.game.spot import Spot
from railbird_core.game.state import PlayedAction
from railbird_core.game.table import Table
from railbird_core.policy.solves import Solves
from railbird_core.puzzles.levels import Level
from railbird_core.puzzles.spots import action_of, dealt_spot
from railbird_core.review.situations import Situation, SpotFilter, least_depth, raisers_on, situation_at
from railbird_core.solver.game import Sizing
from railbird_core.solver.tree import actions_in
from railbird_grammar.spot_filters import filter_of
from tests.asking import cards, press, refusal, reply

pytestmark = [pytest.mark.rough, pytest.mark.usefixtures("migrated")]

ANN = Asker(1, "ann", 2, 3, can_host=True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("BB vs Button, 25 bb with antes", SpotFilter(seat="BB", versus="BTN", depth=25, has_ante=True)),
        ("3-bet pots on the turn", SpotFilter(raises=2, street=2)),
        ("srp 9p", SpotFilter(raises=1, players=9)),
        ("bb facing opens", SpotFilter(seat="BB", situation=Situation.BLIND_DEFENCE)),
        ("3 bet pots oop", SpotFilter(raises=2, in_position=False)),
        ("3bet pots in position", SpotFilter(raises=2, in_position=True)),
        ("c-betting as btn vs bb", SpotFilter(seat="BTN", versus="BB", situation=Situation.CBETS)),
        ("defending the big blind", SpotFilter(situation=Situation.BLIND_DEFENCE)),
        ("bb defense short stack", SpotFilter(situation=Situation.BLIND_DEFENCE, depth=20)),
        ("blind vs blind", SpotFilter(seat="BB", versus="SB")),
        ("limped pots", SpotFilter(raises=0)),
        ("fold to cbet", SpotFilter(situation=Situation.FACING_CBETS)),
        *((one.value, SpotFilter(situation=one)) for one in Situation),
    ],
)
def test_a_filter_is_read_and_written_back(typed, meant):
    syllabus = Syllabus(
        (), Level.HARD, replace(meant, seat="UTG+1", versus="BB", players=10, depth=12.5, has_ante=True)
    )
    assert filter_of(typed) == meant and Syllabus.of_text(syllabus.text) == syllabus


@pytest.mark.parametrize("situation", Situation)
def test_every_kind_of_spot_can_be_dealt(situation):
    spot = dealt_spot(SpotFilter(situation=situation, depth=least_depth(situation)), Random(0), Solves.in_memory()).spot
    assert spot.state.to_act == spot.hero and situation_at(spot.actions, spot.state, spot.hero) is situation


@pytest.mark.parametrize(("pot", "raises"), [("limped", 0), ("single raised", 1), ("3bet", 2), ("4bet", 3)])
def test_a_kind_of_pot_sees_a_flop_with_legal_bets(pot, raises):
    spot, _, strategy = dealt_spot(filter_of(f"{pot} pots flop"), Random(0), Solves.in_memory())
    assert len(spot.board) == 3 and len(raisers_on(0, spot.actions)) == raises
    assert all(choice.to >= 1 for choice in strategy.choices if choice.name == "bet")


def test_a_raise_that_covers_the_shorter_stack_is_played_as_all_in():
    """The big blind's ante leaves 20bb behind, and a raise to that is under the least of 30."""
    spot = Spot(Table((25.0, 25.0), big_blind_ante=1.0), 0)
    for step in (Action(0, Move.RAISE, 4), Action(1, Move.CALL), Deal(cards("Ks8d3h")), Action(1, Move.RAISE, 15)):
        spot = spot.after(step)
    *_, raised = actions_in(spot.state, Sizing((0.5,)), bets_made=1)
    choice = PlayedAction(spot.state, raised)
    assert (choice.to, choice.is_shove, spot.after(action_of(choice)).state.behind[0]) == (20, True, 0)
    solved = reply("solve AA,KK vs QQ,AK on Ks8d3h6c2d pot 10 stacks 21 20 bets 250% after shove")
    assert [one["name"] for one in solved.data["actions"]] == ["fold", "call"]


def test_a_drill_keeps_to_its_spot_and_its_command_gives_the_answer():
    shown = reply("drill bb vs btn 25bb bba preflop", ANN)
    for _ in range(3):
        assert shown.lead.startswith("You are **BB**") and "25bb, BB ante" in shown.lead and "BTN raises" in shown.lead
        marked = press(shown.buttons[0].action, ANN).reply
        assert marked.data["answer"].split()[0] in reply(marked.data["command"]).title
        shown = press(marked.buttons[0].action, ANN).reply


@pytest.mark.parametrize("spot", ["btn vs bb 25bb facing shoves", "sb vs bb 15bb bba flop", "vs lj limped pots flop"])
def test_a_rare_spot_is_dealt_and_its_command_answers(spot):
    marked = press(reply(f"drill easy {spot}", ANN).buttons[0].action, ANN).reply
    assert len(reply(marked.data["command"]).data["actions"]) > 1


@pytest.mark.parametrize("in_position", [False, True])
def test_a_spot_is_dealt_in_or_out_of_position(in_position):
    for seed in range(8):
        spot, villain, _ = dealt_spot(SpotFilter(street=0, in_position=in_position), Random(seed), Solves.in_memory())
        order = spot.table.order_after_flop
        assert (order.index(spot.hero) > order.index(villain)) is in_position


def test_a_topic_with_a_depth_is_a_spot():
    assert "10bb" in reply("drill push fold 10bb", ANN).lead


def test_no_command_is_offered_that_would_solve_another_depth():
    assert not press(reply("drill easy bb vs sb 22bb flop", ANN).buttons[0].action, ANN).reply.data["command"]


def test_a_daily_question_takes_the_same_filters():
    shown = reply("daily 18:00 Europe/Berlin bb vs btn 25bb bba preflop hard", replace(ANN, manager=True))
    syllabus = Syllabus.of_text(dailies.of_channel(ANN.channel).topic)
    assert (syllabus.spot, syllabus.level) == (filter_of("bb vs btn 25bb bba preflop"), Level.HARD)
    assert "Europe/Berlin" in shown.title and "bb vs btn 25bb bba" in shown.footer
    assert "no spot that fits" in refusal("daily 9am bb first in", replace(ANN, manager=True))["message"]
    assert Syllabus.of_text(dailies.of_channel(ANN.channel).topic) == syllabus


def test_a_quiz_takes_the_same_filters():
    round_ = rounds.get(reply("quiz 3 hard sb vs co facing opens 40bb", ANN).round)
    assert rounds.get(reply("quiz 5 bb vs btn preflop", replace(ANN, channel=4)).round).quiz.rounds == 5
    assert "**SB**" in round_.question.spot and round_.quiz.rounds == 3
    assert Syllabus.of_text(round_.quiz.topic).spot == filter_of("sb vs co 40bb facing opens")


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("drill bb first in", "no spot that fits"),
        ("drill btn vs btn", "no spot that fits"),
        ("drill 4bet pots 10bb", "no spot that fits"),
        ("drill facing c-bets river", "both"),
        ("drill outs bb vs btn", "either topics or a spot"),
        ("drill bb sb", "seat twice"),
        ("drill bb 900bb", "2 to 500bb"),
        ("drill co hu", "no CO"),
    ],
)
def test_a_spot_that_cannot_be_says_why(question, cause):
    assert cause in refusal(question, ANN)["message"]
