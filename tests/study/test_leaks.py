"""Leaks that were planted are found, and none is found where there is none."""

from collections import Counter
from math import sqrt
from statistics import pstdev

import pytest
from pytest import approx

from railbird.dispatch.answer_buttons import with_buttons
from railbird.model.asker import Asker
from railbird.storage import kept
from railbird_core.cards import card_names
from railbird_core.game.actions import Move
from railbird_core.game.state import FLOP, RIVER
from railbird_core.review.grades import Ending
from railbird_core.review.showdowns import BetFaced, ContestedHand, solver_showdowns
from railbird_core.review.situations import situation_at
from railbird_grammar.prose.telling import told_hand
from tests.asking import ask, data, press, reply
from tests.commands.test_every_command import assert_fits
from tests.study.planted import dealt, file_of, hands

pytestmark = pytest.mark.rough

ANN = Asker(1, "ann", 2, 3)
DEFENCE = "bb vs btn blind defence"
THREE_BETS = "btn vs sb facing 3-bets"
OPENS = "co first in"
CBETS = "bb vs btn single raised pots facing c-bets"


def test_a_player_who_follows_the_solver_has_no_leak():
    shown = reply("review deep", file=file_of(*(hands(spot, 80) for spot in (DEFENCE, THREE_BETS, OPENS))))
    assert shown.data["leaks"] == [] and shown.data["judged_share"] == 1 and shown.lead.startswith("No leak")


def test_planted_leaks_lead_the_reply_with_the_costliest_first():
    file = file_of(hands(DEFENCE, 60, Move.FOLD), hands(THREE_BETS, 60, Move.FOLD), hands(OPENS, 60))
    shown = reply("review", file=file)
    found = shown.data["leaks"]
    assert [(one["spot"], one["action"], one["decisions"], one["share"]) for one in found] == [
        ("facing 3-bets", "fold", 60, 1),
        ("blind defence", "fold", 60, 1),
    ]
    assert shown.lead.startswith("**1. You fold to 3-bets 100% where the solver folds ")
    assert_fits(with_buttons(ask("review", ANN, file), ANN)[0])


def test_a_leaks_figures_are_those_of_the_chart_for_the_same_hands():
    played = list(hands(DEFENCE, 50, Move.FOLD))
    charts = [data(f"chart {card_names(one.hero_cards, '')} bb vs btn") for one in played]
    folds = [next(action["hand_share"] for action in one["actions"]) for one in charts]
    # A loss under 3% of the pot after a call says nothing.
    losses = [best if (best := max(one["ev"].values())) > 0.03 * 5.5 else 0 for one in charts]
    [leak] = data("review", file=file_of(played))["leaks"]
    assert leak["solver"] == approx(sum(folds) / 50, abs=0.005) and leak["mistakes"] == sum(map(bool, losses))
    assert (leak["bb_per_100"], leak["stderr"]) == approx((2 * sum(losses), 100 * pstdev(losses) / sqrt(50)), rel=0.01)


def test_a_small_sample_names_no_leak():
    shown = reply("review", file=file_of(hands(THREE_BETS, 19, Move.FOLD)))
    assert shown.data["leaks"] == [] and shown.data["worst"] and "Too few hands to name a leak" in shown.lead


def test_folding_to_every_cbet_is_named_with_the_solvers_figure_beside_it():
    found = data("review deep", file=file_of(hands(CBETS, 24, Move.FOLD)))
    [leak] = [one for one in found["leaks"] if one["spot"] == "facing c-bets"]
    folds = found["frequencies"]["fold_to_cbet"]
    assert leak["text"].startswith("You fold to flop c-bets 100% where the solver folds")
    assert (folds["chances"], folds["share"], found["frequencies"]["check_raise"]["share"]) == (24, 1, 0)
    assert folds["solver"] == leak["solver"] == approx(dealt(CBETS).strategy.range_shares[0], abs=0.25)


def test_a_leak_opens_its_hands_and_a_drill():
    shown, question = with_buttons(ask("review", ANN, file_of(hands(THREE_BETS, 30, Move.FOLD))), ANN)
    kept.hold(question.key, ANN.user, question.question)
    drill, *_, menu = shown.buttons
    assert press(menu.action.replace("{}", menu.options[0]), ANN).reply.title.startswith("Folding before the flop cost")
    asked = press(drill.action, ANN).reply
    assert asked.private and asked.data["spot"].count("raise") == 2


@pytest.mark.parametrize(
    ("told", "situations"),
    [
        (
            "I open AhQd on the BTN, BB calls. Flop Qs8s4d x b2 c. Turn 2c x b6 c. River 7h x b14 r50 f",
            ["first in", "c-bets", "turn barrels", "river barrels", "facing raises"],
        ),
        (
            "BTN opens, I call in the BB with Kh4h. Flop Ks8d3h x b2 c. Turn 6c x x. River 2d x b5 c",
            ["blind defence", "flop leads", "facing c-bets", "turn leads", "river leads", "facing river bets"],
        ),
        (
            "CO limps, I raise to 4 on the BTN with AsKs, CO raises to 14, I call. Flop 9d7c2h x x. Turn 5s b9 f",
            ["facing limps", "facing 3-bets", "flop leads", "facing turn bets"],
        ),
        ("I open AhQd on the BTN, BB calls. Flop Qs8s4d he bets 3, I call", ["first in", "facing flop bets"]),
        ("CO opens, I 3bet QsQd on the BTN to 8, CO 4bets to 20, I call", ["facing opens", "facing 4-bets"]),
        ("12bb. CO shoves, I call in the BB with A9s", ["facing shoves"]),
    ],
)
def test_each_decision_is_sorted_into_its_kind_of_spot(told, situations):
    record = told_hand(told).record
    own = [(place, one) for place, one in enumerate(record.actions) if one.seat == record.hero]
    assert [situation_at(record.actions[:place], one.state, one.seat) for place, one in own] == situations


def contested(ending, *bets):
    return ContestedHand(ending, {place: BetFaced(*bet) for place, bet in enumerate(bets)})


def test_the_solvers_showdowns_are_worked_back_from_the_river():
    hands = [
        contested(Ending.WON_SHOWDOWN, (FLOP, False, 0)),
        contested(Ending.LOST_SHOWDOWN, (FLOP, False, 0), (RIVER, False, 0.75)),
        contested(Ending.NO_SHOWDOWN, (FLOP, False, 0.5), (RIVER, True, 0.5)),
        contested(Ending.NO_SHOWDOWN, (FLOP, True, 0.2)),
    ]
    endings = Counter([Ending.WON_SHOWDOWN, Ending.NO_FLOP, *(hand.ending for hand in hands)])
    # It goes on from the flop 2.5 times, and 1 + 0.25 + 0.25 of those get there. So do 0.6 of the last hand's 0.8.
    assert solver_showdowns(endings, hands) == approx((1 + 1.5 + 0.8 * 0.6, 2 / 2.25))
    assert solver_showdowns(Counter([Ending.NO_SHOWDOWN]), hands[3:]) == (None, None)
    assert solver_showdowns(endings, [*hands, contested(Ending.NO_SHOWDOWN, (FLOP, True, None))]) == (None, None)


def test_folding_every_river_leaves_the_solver_its_calls_in_a_session_and_in_kept_hands():
    file = file_of(hands("bb vs btn 40bb facing river bets", 3, Move.FOLD))
    in_session = data("review deep keep", file=file)["frequencies"]
    reached = in_session["went_to_showdown"]
    assert reached["share"] == 0 < reached["solver"] < 1
    assert data("leaks")["frequencies"]["went_to_showdown"] == approx(reached)
