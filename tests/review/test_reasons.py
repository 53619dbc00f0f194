"""Each figure of a verdict's reasons, worked out again from the ranges and the solve that the answer gives."""

import re

import pytest
from pytest import approx

from railbird_core.cards import combo_cards
from railbird_core.game.styles import NAMED_STYLES, pool
from railbird_grammar import parse_range
from railbird_grammar.styles import style_of
from tests.asking import cards, data, refusal, reply
from tests.best_reply import strength
from tests.commands.test_follow_ups import last_of

pytestmark = pytest.mark.rough

BOARD = "Ks8d3h6c2d"
RIVER = f"solve AK,KQ,88,A8s,QJs,97s,T9s vs KJ,KT,99,A3s,66,JTs,A4s on {BOARD} pot 20 stack 60 bets 75% accuracy 0.05%"
CHECKED = (
    "30bb. BTN opens 2.5, I call in the BB with Kh4h. Flop Ks8d3h x x. Turn 6c x x. River 2d I check, he bets 4, I call"
)
TOY = "solve AA,QQ vs KK on 2c2d3h3s7d pot 100 stack 100 bets 100% with QhQs"


def figures(sentence):
    return [int(figure) / 100 for figure in re.findall(r"(\d+)%(?! (?:is|would))", sentence)]


def against(hand, weights):
    """The hands that it can meet, each with its share and with 1, 0 or -1 as the hand beats, ties or loses to it."""
    own = strength(cards(hand + BOARD))
    met = {theirs: weight for theirs, weight in weights.items() if not set(theirs) & set(cards(hand))}
    values = {theirs: strength(theirs + cards(BOARD)) for theirs in met}
    return {
        theirs: (weight / sum(met.values()), (own > values[theirs]) - (own < values[theirs]))
        for theirs, weight in met.items()
    }


def held(text):
    hands = parse_range(text).without(cards(BOARD))
    return {combo_cards(combo): hands.weights[combo] for combo in hands.held}


def answers_to_the_bet(hand):
    folds = {cards(name): one["shares"][0] for name, one in data(f"{RIVER} after bet 75%")["by_combo"].items()}
    return [
        (share, lead, folds[theirs]) for theirs, (share, lead) in against(hand, held("KJ,KT,99,A3s,66,JTs,A4s")).items()
    ]


def test_a_value_bet_says_which_hands_call():
    met = answers_to_the_bet("AhKd")
    why = data(f"{RIVER} with AhKd")["why"][0]
    calls = [sum(share * (1 - fold) for share, lead, fold in met if lead == side) for side in (1, -1)]
    assert "for value" in why and "top pairs" in why and figures(why) == approx(calls, abs=0.0051)


def test_a_bluff_says_which_better_hands_fold_and_what_it_needs():
    met = answers_to_the_bet("9h7h")
    why = data(f"{RIVER} with 9h7h")["why"][0]
    folds = [sum(share * fold for share, lead, fold in met if lead in sides) for sides in ((-1,), (-1, 0, 1))]
    assert "a bluff" in why and figures(why) == approx([*folds, 15 / 35], abs=0.0051)


def test_a_call_says_what_it_beats_of_the_range_that_is_shown():
    last = data(f"review {CHECKED}")["decisions"][-1]
    beaten = sum(share * (lead + 1) / 2 for share, lead in against("Kh4h", held(last["ranges"]["BTN"])).values())
    assert figures(last["why"][0])[-2:] == approx([beaten, 4 / 13.5], abs=0.012)


def test_the_rule_is_how_that_kind_of_hand_plays():
    found = data(f"{RIVER} with AhKd")
    top_pairs = [one for name, one in found["by_combo"].items() if "K" in name]
    bets = sum(one["weight"] * one["shares"][1] for one in top_pairs) / sum(one["weight"] for one in top_pairs)
    assert found["why"][-1].startswith("Next time here: bet your top pairs") and figures(found["why"][-1])[0] == approx(
        bets, abs=0.03
    )


def test_the_risk_premium_is_that_of_icm():
    [found] = data("review pay 50 30 20\n4 handed, 10bb. BTN shoves, I call in the BB with A5s")["decisions"]
    fold, win = (data(f"icm {stacks} pay 50 30 20")["values"][0] for stacks in ("9 10 11.5 9.5", "20.5 10 9.5"))
    assert figures(found["why"][0]) == approx([9 / 20.5, fold / win], abs=0.0051)


def test_every_verdict_has_one_to_three_reasons_each_with_a_figure():
    for decision in data(f"review {CHECKED}")["decisions"]:
        assert 1 <= len(decision["why"]) <= 3 and all(re.search(r"\d", one) for one in decision["why"])


def test_the_follow_ups_show_ranges_and_become_a_solve():
    asked = f"review {CHECKED}"
    ranges = data(asked)["decisions"][-1]["ranges"]
    for line, title, seat in (
        ("his range", "BTN's range on the river", "BTN"),
        ("my range", "Your range on the river", "BB"),
    ):
        shown = last_of(asked, line).reply
        assert shown.title.startswith(title) and shown.picture
        assert float(shown.title.split()[-2]) == approx(parse_range(ranges[seat]).combos, abs=0.06)
    assert last_of(asked, "his range", "flop").reply.title.startswith("BTN's range on the flop")
    assert last_of(asked, "he never bluffs").reply.data["decisions"][-1]["balanced"]
    assert len(last_of(asked, "why").reply.sections) == 5
    solved = last_of(asked, "as solve")
    assert solved.command.name == "solve" and solved.reply.title.startswith("OOP with Kh4h")
    assert last_of(asked, "as solve", "what about 9c8c").reply.title.startswith("OOP with 9c8c")


@pytest.mark.parametrize(("read", "bluffs"), [("ip is a station", 0), ("he folds too much", 1), ("he never folds", 0)])
def test_a_read_turns_a_bluff_that_is_balanced_at_a_half(read, bluffs):
    assert data(f"{TOY}, {read}")["actions"][1]["hand_share"] == approx(bluffs, abs=0.02)
    assert "Model-labelled" in str([one.blocks for one in reply(f"{TOY}, {read}").working])


def test_against_someone_who_never_bluffs_a_bluff_catcher_folds():
    asked = f"review {CHECKED.replace('Kh4h', '4c2c')}"
    last = data(f"{asked}. He never bluffs")["decisions"][-1]
    assert last["advice"] == "fold" != last["balanced"] and "The answer turns if" in last["why"][-1]
    # After three checks ace high is often best, but it is a bluff to whoever gave the read.
    assert int(re.search(r"ace highs \((\d+)%", last["why"][0])[1]) < 15


def test_a_nit_who_bets_for_value_is_not_bluffed_off_it_by_a_small_raise():
    told = "review 1/2, 200 deep. I open KhJd to 8 in the CO, BB calls. Js7c3d x b10 c. 2s x b24 c. 9h he bets 100"
    last = data(f"{told}. He's a nit who never bluffs")["decisions"][-1]
    assert last["advice"] == "fold" and last["balanced"]


def test_a_read_that_is_not_understood_is_left_out_and_a_large_open_takes_the_live_pool():
    shown = reply("review 1/2, 3 handed. SB likes to trap. I open AKs on the button to 10, he 3bets to 40, I call")
    assert shown.data["left_out"] == ['"likes to trap", of SB'] and "as live" in shown.footer
    assert "as live" not in reply("review 1/2, 3 handed. I open AKs on the button to 5").footer


def test_figures_replace_a_types_frequencies():
    style = style_of("45/8")
    assert (style.vpip, style.pfr, style.folds) == (0.45, 0.08, NAMED_STYLES["fish"].folds)
    assert data("range btn nit")["share"] < data("range btn")["share"] < data("range btn maniac")["share"]
    assert "VPIP and then PFR" in refusal("chart bb vs btn, he's 20/40")["message"]


def test_the_online_pool_predicts_held_out_hands_better_than_balanced_play():
    for found in pool()["held_out"].values():
        assert found["action_bits"]["pool"] < found["action_bits"]["balanced"]
        assert found["card_bits"]["pool"] > found["card_bits"]["balanced"]


def test_a_live_player_who_shoves_300bb_has_a_narrow_range():
    last = data("review 1/2 3 handed, 600 eff. I open 99 to 10 on the button, BB shoves, I call")["decisions"][-1]
    assert parse_range(last["ranges"]["BB"]).share < 0.1 and last["advice"] == "fold"


def test_a_bet_that_the_solver_mixes_in_is_never_called_wrong():
    bluffs = data(f"{RIVER} with 9h7h")
    assert bluffs["actions"][1]["hand_share"] > 0.05 and "would be" not in bluffs["why"][0]


def test_the_rule_before_the_flop_names_its_family():
    [decision] = data("review I fold 72o on the button")["decisions"]
    assert decision["why"][-1] == "Next time here: fold all your offsuit 7x."
