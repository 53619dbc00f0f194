"""Whole hands against the solver."""

import re
from dataclasses import replace
from random import Random

import pytest

from railbird.model.asker import Asker
from railbird.storage import games
from railbird.storage.database import database
from railbird.study import games as playing
from railbird_core.cards import card_names
from railbird_core.game.actions import Move
from railbird_core.game.styles import NAMED_STYLES
from railbird_core.play import HandInPlay, new_hand
from railbird_core.policy.solves import Solves
from railbird_core.puzzles.spots import brief_for
from railbird_grammar.prose.telling import told_hand
from railbird_grammar.spot_filters import filter_of
from tests.asking import cards, data, press, reply
from tests.commands.test_every_command import assert_fits

pytestmark = [pytest.mark.rough, pytest.mark.usefixtures("migrated")]

ANN = Asker(1, "ann", 2, 3)
BOB = replace(ANN, user=2)
HASTY = replace(Solves.in_memory(), haste=8)


def passive(shown):
    return next(one for one in shown.buttons if one.label[3:] in ("Check", "Call"))


def test_a_hand_is_graded_at_each_step_survives_a_restart_and_counts_toward_leaks(database_url):
    shown = reply("play bb vs btn 20bb", ANN)
    graded = []
    while not shown.data["over"]:
        assert_fits(shown)
        theirs = card_names(playing._hand_of(games.under_way(ANN.user)[1]).record.cards[3]).split()
        assert not any(re.search(f"(?<![2-9TJQKA]){card}", f"{shown}") for card in theirs)  # A5s is a class
        database().close(), database.cache_clear()
        assert reply("play", ANN).buttons == shown.buttons
        pressed = passive(shown).action
        assert press(pressed, BOB).status == 2
        shown = press(pressed, ANN).reply
        assert press(pressed, ANN).status == 2 and shown.data["last"]["why"]
        graded.append(shown.data["last"]["loss_bb"])
    assert shown.data["theirs"] and len(graded) > 1
    counted = data("leaks", asker=ANN)
    assert (counted["hands"], counted["judged"], counted["loss_bb"]) == (
        1,
        len(graded),
        pytest.approx(shown.data["loss_bb"]),
    )
    assert data("hands #play", asker=ANN)["hands"][0]["net_bb"] == shown.data["net_bb"]
    assert press(shown.buttons[0].action, ANN).reply.data["seat"] == "BB"


def test_a_decision_is_graded_as_the_chart_has_it():
    losses = []
    for _ in range(8):
        shown = reply("play btn vs sb facing 3-bets", ANN)
        best = max(data(f"chart {shown.data['hero']} btn open vs sb 3bet")["ev"].values())
        over = press(shown.buttons[0].action, ANN).reply.data
        losses.append(over["last"]["loss_bb"])
        assert over["net_bb"] == -2.5 and (best < 1 or losses[-1] == pytest.approx(best))
    assert max(losses) > 1


def played_out(hand, pick):
    brief = brief_for(hand.villain, None, HASTY)
    while choices := hand.choices(brief):
        hand, _ = hand.after(pick(choices), brief)
    return hand.record


@pytest.mark.parametrize("seed", range(2))
def test_the_opponent_plays_the_same_whatever_the_hero_holds(seed):
    hand = new_hand(filter_of("bb vs btn 20bb"), None, seed, HASTY)
    record = hand.record
    free = [card for card in range(52) if card not in (*hand.run_out, *record.cards[hand.villain])]
    lines = set()
    for own in (free[:2], free[-2:], (free[1], free[22])):
        cards = (*record.cards[:-1], tuple(own))
        other = replace(hand, record=replace(record, cards=cards, hero_cards=tuple(own)))
        lines.add(played_out(other, lambda choices: int(choices[0].move is Move.FOLD)).line)
    assert len(lines) == 1 and "/" in lines.pop()


@pytest.mark.parametrize("spot", ["10bb", "hu 15bb bba", "btn facing limps 15bb", "3bet pots 40bb river"])
def test_any_play_ends_with_every_chip_accounted_for(spot):
    random = Random(spot)
    for seed in range(2):
        record = played_out(
            new_hand(filter_of(spot), None, seed, HASTY), lambda choices: random.randrange(len(choices))
        )
        assert sum(record.won) == record.pot and not record.notes


def test_a_type_of_player_is_dealt_its_own_range():
    def opened_with(style):
        wanted = filter_of("bb vs btn 15bb blind defence")
        hands = (new_hand(wanted, NAMED_STYLES[style], seed, HASTY) for seed in range(25))
        return sum(card >> 2 for hand in hands for card in hand.record.cards[hand.villain])

    assert opened_with("nit") > opened_with("maniac") + 50
    assert "BTN plays as station" in reply("play bb vs btn 15bb vs a station", ANN).footer


def test_a_raise_can_be_raised_again():
    record = told_hand(
        "I open AhKd on the BTN to 2.5, BB calls. Flop Ks8d3h he checks, I bet 1.8, he raises to 5.4"
    ).record
    held = (*record.cards[:-1], cards("8c8h"))
    hand = HandInPlay(replace(record, cards=held), 5, cards("Ks8d3h2c2d"), 0)
    usual = brief_for(hand.villain, None, HASTY)
    brief = replace(usual, offers_reraises=True)
    assert [one.name for one in hand.choices(usual)] == ["fold", "call"]
    assert [one.name for one in hand.choices(brief)] == ["fold", "call", "raise"]
    following, decision = hand.after(2, brief)
    assert decision.loss is not None and " b5.4 B16.2" in following.record.line


def test_a_hand_against_a_type_is_judged_against_it_when_it_is_opened():
    shown = reply("play bb vs btn maniac 15bb", ANN)
    assert "15bb" in shown.footer and press(shown.buttons[0].action, ANN).reply.data["over"]
    assert "BTN as maniac" in reply("hands 1", ANN).footer
