"""Verdicts and sessions."""

import pytest

from railbird.discord_app.layout import Allowed, lay_out
from railbird.dispatch.answer_buttons import with_buttons
from railbird.dispatch.answering import at_once, carried_on, respond
from railbird.dispatch.requests import Typed
from railbird.framework.context import Context
from railbird.framework.document import Document
from railbird.model.asker import Asker
from railbird.storage.kept import hold
from railbird.study import sessions
from railbird_core.review.session import all_in_adjusted
from railbird_grammar.prose.telling import told_hand
from tests.asking import ask, data, press, reply
from tests.commands.test_known_answers import check
from tests.review.test_histories import SAMPLES, STARS
from tools.hands import hand, session

pytestmark = pytest.mark.rough

ANN = Asker(1, "ann", 2, 3, can_host=True)
SHORT = "40bb. I open AhQd on the BTN to 2.5bb, BB 3bets to 10, I call. Flop Qs8s4d x x. Turn 2c he bets 10, I call."
SHOVE = "10bb 6max, UTG shoves, I call in the BB with 72o"
MULTIWAY = "CO opens 2.5, I call on the BTN with 9s9d, BB calls. Flop Kd7c2h, BB checks, CO bets 4, I call, BB folds"


def decisions(hand):
    return data(f"review {hand}")["decisions"]


def test_the_price_is_the_arithmetic():
    check(f"review {MULTIWAY}", {"decisions.1.pot": 12, "decisions.1.required_equity": 4 / 16, "pot": 16}, 1e-9)


def test_a_short_stack_is_judged_as_call_judges_it():
    """At 5bb nobody raises small, so the chart and push/fold are of the same game."""
    [found] = decisions(SHOVE.replace("10bb", "5bb"))
    asked = data("call 72o bb vs utg 6p 5bb")
    assert (found["advice"], found["loss_bb"]) == ("fold", pytest.approx(-asked["ev_bb"], abs=0.15))


def test_prizes_change_the_verdict():
    told = "4 handed, 10bb. BTN shoves, I call in the BB with A5s"
    assert [decisions(one)[0]["advice"] for one in (told, f"pay 50 50 50\n{told}")] == ["call", "fold"]


def test_folding_the_nuts_costs_at_least_the_pot_and_opens_the_reply():
    shown = reply(
        "review 30bb. I open 2.5bb on the BTN with 8h8c, BB calls. Flop 8s8d2c x x. "
        "Turn Kh x x. River 3d he bets 4, I fold"
    )
    assert shown.data["decisions"][-1]["loss_bb"] >= 9.5 and shown.title.startswith("Folding on the river cost")


def test_the_cards_shown_change_nothing():
    assert decisions(f"{SHOVE}, he shows AA") == decisions(f"{SHOVE}, he shows 32o")


def test_a_mixed_action_is_no_mistake():
    mixes = data("chart bb vs btn")["by_hand"]
    mixed = next(name for name, mix in mixes.items() if 0.2 < mix["raise"] < 0.4 and not mix["fold"])
    for action in ("call", "3bet to 11.5"):
        assert decisions(f"BTN opens 2.5, I {action} in the BB with {mixed}")[0]["loss_bb"] == 0


def test_a_pot_of_three_gets_a_verdict_and_on_discord_fills_in_as_a_job(tmp_path, monkeypatch):
    monkeypatch.setenv("RAILBIRD_SOLVE_FOLDER", str(tmp_path))
    context = Context(ANN, fills_in=True)
    first = at_once(respond(Typed(f"review {MULTIWAY}"), context))
    assert (first.reply.goes_on, first.reply.data["decisions"][1]["advice"]) == ("whole", None)
    whole = at_once(carried_on(first, context)).reply
    flop = whole.data["decisions"][1]
    assert flop["advice"] and flop["estimated"] and set(flop["ranges"]) == {"BB", "CO", "BTN"} and not whole.goes_on
    assert "3-way flop" in whole.footer and decisions(MULTIWAY) == whole.data["decisions"]


def test_advice_agrees_with_its_evs_and_a_shove_is_only_called_or_folded():
    found = decisions(f"{SHORT} River 7h he shoves, I call")
    for decision in found:
        best = max(one["ev_bb"] for one in decision["options"])
        slack = 0.04 * (decision["pot"] + decision["to_call"])
        assert all(one["ev_bb"] > best - slack for one in decision["options"] if one["share"])
    assert [one["name"] for one in found[-1]["options"]] == ["fold", "call"]


@pytest.mark.parametrize(
    "told",
    [
        "I open QsQd in the CO to 2.5bb, BTN shoves, I call",
        "UTG limps, I limp behind on the button with 7s6s, SB raises to 9, UTG calls, I fold",
        "1/2 4 handed. Button straddles to 4, SB calls, I fold TsTd in the BB",
        "20bb. I open 7c2d in the SB to 3, BB calls. Flop AsKsQs I shove, he calls",
        "25bb. I open AcKd on the button to 2, BB calls. Flop As7d2c he shoves, I call",
    ],
)
def test_every_decision_has_a_verdict_whatever_anyone_does(told):
    assert all(one["advice"] and one["loss_bb"] >= 0 for one in decisions(told))


@pytest.mark.parametrize("form", ["deep\n{}", "deep {}", "{} deep"])
def test_deep_solves_the_flop_through_to_the_river(form):
    told = "12bb. I open AhQd on the BTN to 2bb, BB 3bets to 5, I call. Flop Qs8s4s he checks, I bet 2"
    assert decisions(told)[-1]["estimated"] and not decisions(form.format(told))[-1]["estimated"]
    assert decisions(told.replace("12bb. ", "") + ", 12bb deep")[-1]["estimated"]


def test_a_session_is_judged_in_turns_with_the_largest_pots_first(monkeypatch):
    monkeypatch.setattr(sessions, "TURN_SECONDS", 1e-9)
    context = Context(ANN, fills_in=True)
    outcomes = [at_once(respond(Typed("review", Document(session(12).encode())), context))]
    waiting = []
    while goes_on := outcomes[-1].reply.goes_on:
        waiting.append(max(goes_on.__self__.upload.session.unfinished).pot)
        outcomes.append(at_once(carried_on(outcomes[-1], context)))
    shares = [one.reply.data["judged_share"] for one in outcomes]
    assert (
        len(waiting) > 1 and waiting == sorted(waiting, reverse=True) and shares == sorted(shares) and shares[-1] == 1
    )
    assert outcomes[-1].reply.data == data("review deep", file=session(12).encode())


def test_a_stated_range_gives_the_exact_price_of_a_last_call():
    last = decisions(f"vs 88,44,JsTs\n{SHORT} River 7h he shoves, I call")[-1]
    assert last["equity"] == pytest.approx(1 / 7)
    assert last["loss_bb"] == pytest.approx(20 - (40.5 + 40) / 7)


def test_buttons_step_through_the_streets_and_keep_no_name():
    outcome = ask("review", ANN, STARS.encode())
    shown, kept = with_buttons(outcome, ANN)
    everything = (
        f"{kept.question} {lay_out(shown, Allowed()).embed.to_dict()} {shown.data} {shown.picture} {shown.posed}"
    )
    assert not any(name in everything for name in ("Ann", "Cy_", "bo:", "Wren", "1001"))
    hold(kept.key, ANN.user, kept.question)
    river = next(one for one in shown.buttons if one.label == "River")
    assert [one.name for one in press(river.action, ANN).reply.sections] == ["River: you raise to $60"]


def test_without_a_hero_a_named_seat_is_reviewed():
    text = SAMPLES["Ignition"].replace(" [ME]", "").encode()
    assert reply("review", file=text).title == "Whose play shall I review?"
    assert (data("review co", file=text)["hero"], data("review co", file=text)["net"]) == ("3c9h", 0)


def test_a_session_adds_up_as_its_lines_do():
    hands = [hand(number) for number in range(1, 121)]
    shown = reply("review", file=session(120).encode())
    own = [[line for line in one.partition("***")[0].split("\n") if line.startswith("Hero: ")] for one in hands]
    chances = [acts for lines in own if (acts := [line.split()[1] for line in lines if line.split()[1] != "posts"])]
    assert shown.data["pfr"] == pytest.approx(sum("raises" in acts for acts in chances) / len(chances))
    assert shown.data["vpip"] == pytest.approx(
        sum(bool({"raises", "calls"} & {*acts}) for acts in chances) / len(chances)
    )
    losses = [one["loss_bb"] for one in shown.data["worst"]]
    assert losses == sorted(losses, reverse=True) and len(shown.next) == len(losses) > 3
    assert "Too few hands" in shown.lead and shown.picture


def test_an_all_in_is_adjusted_to_its_equity():
    record = told_hand("100bb. I open AsAh in the SB to 3, BB shoves, I call. He shows KdKc. Board Ks7d2c3h9s").record
    # Aces have 81.26% against kings with no suit in common.
    assert (record.net, float(all_in_adjusted(record, record.net))) == (-100, pytest.approx(62.51, abs=0.01))


def test_an_action_with_a_question_mark_is_still_to_take():
    [found] = decisions("10bb, BTN shoves, I have A5s in the BB. Call or fold?")
    assert (found["action"], found["advice"]) == (None, "call")
