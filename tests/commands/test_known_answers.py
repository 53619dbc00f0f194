"""Figures from the articles, from other calculators, and from published charts."""

from functools import reduce

import pytest

from tests.asking import data, refusal, reply

R = "AA-22,AK-A7,KQ-KT,QJ-QT,JT"
LIMPER = "AA-66,AK-AJ from AA-22,AK-A8,KQ-KT,QJ-QT,JT,J9s-86s,T9s-76s"


def check(question, expected, within):
    found = data(question)
    for path, value in expected.items():
        got = reduce(lambda inner, key: inner[int(key) if key.isdigit() else key], path.split("."), found)
        assert got == (value if isinstance(value, str | bool) else pytest.approx(value, abs=within)), path


@pytest.mark.parametrize(
    ("question", "expected"),
    {
        "score KQs": {"simple": 56, "easy": 7, "percentile": 0.0784, "chen": 10},
        "score A7s": {"simple": 52},
        "score A5s": {"simple": 51},
        "score AK": {"easy": 8, "hand": "AKo"},
        "score KK": {"easy": 13, "simple": 73},
        "score ATo": {"percentile": 0.0950},
        "score K7o": {"percentile": 0.3183},
        "score AA 3p": {"equity": 0.7343},
        "open 2p": {"raise": 0.5, "reraise": 0.25, "cap": 0.125},
        "open 6p": {"raise": 0.1294, "raise_hand": "A9o", "reraise_hand": "ATs", "cap_hand": "88"},
        "open KQs 5p": {"verdict": "reraise"},
        "open 77 5p": {"verdict": "cap"},
        "rank": {"hands.0": "AA", "hands.168": "32o"},
        "rank 10p": {"hands.168": "72o"},
    }.items(),
)
def test_feinberg(question, expected):
    check(question, expected, 0.0003)


@pytest.mark.parametrize(
    ("question", "expected"),
    {
        f"fold {R} vs Q7": {"opponents.0.combos": 1225, "opponents.0.continues": 260, "fold": 965 / 1225},
        f"fold {LIMPER} and AA-99,AK-AQ times 2 vs J9s": {
            "opponents.0.combos": 272,
            "product": 180 / 272 * (1163 / 1225) ** 2,
            "fold": 190_401_096 / 317_554_560,
            "exact": True,
        },
    }.items(),
)
def test_guerrera(question, expected):
    check(question, expected, 1e-9)


@pytest.mark.parametrize(
    ("question", "expected"),
    {
        "outs 9": {"by_river": 378 / 1081, "next_card": 9 / 47, "turn_to_river": 9 / 46, "rule_of_4": 0.36},
        "outs A5hh on 7h 9s Jh": {"outs": 9, "weak_outs": 3},
        "outs A5hh on 7h9sJh2c": {"by_river": 9 / 46},
        "combos AK vs TT+,AT+ on T K 2 T A rainbow": {"total": 39, "beat_you": 7, "tie": 4, "equity": 30 / 39},
        "matchup KQ vs KJ": {"equity": 0.7316359, "name": "Same top, better kicker"},
        "matchup QdJd vs 3s3c": {"equity": 0.5208117, "name": "Pair v two overcards"},
        "odds pot 100 bet 50 equity 36% fold 40%": {"required_equity": 0.25, "ev_call": 22, "ev_bet": 53.2},
        "hits 22+,AT+,KQs on Kh9h4c": {"total": 132, "made.set": 9, "made.top_pair": 15, "draws.flush_draw": 3},
        "narrow QQ+,AK if AA = 100%, rest = 25%": {"action": 13 / 34, "text": "AA,KK-QQ:0.25,AKs:0.25,AKo:0.25"},
        "narrow TT+,AT+ on TcKh2dTsAh vs AsKd if full house+ = 100%, rest = 10%": {"combos": 10.2, "equity": 3 / 10.2},
    }.items(),
)
def test_on_estimating_card_equity(question, expected):
    check(question, expected, 1e-6)


@pytest.mark.parametrize(
    ("question", "equity", "tie"),
    [
        ("AhKh vs QsQc", 0.4621446, 0.0039315),
        ("QhQs vs TT+", 0.5001251, 0.042458),
        (f"{R} vs random on 7h9sJh", 0.6264616, 0.0218603),
        ("AhKh vs QsQc vs 7d6d", 0.3779431, 0.0015364),
        ("3d7d vs 2h9h vs 2c9c on 5d5h5c dead 3s3c", 0.304878, 0.245122),
        ("QsQh vs 8c7c vs random on Jc9h2d", 0.6634272, 0.0030113),
    ],
)
def test_ompeval_and_pokerstove(question, equity, tie):
    check(f"equity {question}", {"players.0.equity": equity, "players.0.tie": tie, "exact": True}, 1e-6)


@pytest.mark.parametrize(
    ("question", "expected", "within"),
    [
        ("push 2p 10bb", {"range_share": 0.583}, 0.002),
        ("call 2p 10bb", {"range_share": 0.374}, 0.002),
        ("call 2p 5bb", {"range_share": 0.621}, 0.002),
        ("call 2p 15bb", {"range_share": 0.285}, 0.002),
        ("push J9s 3p", {"range_share": 0.33, "ev_bb": 0.22, "push": True}, 0.02),
        ("push K7o 2p vs 22+,A2+,KT+", {"ev_bb": 0.5015648, "fold": 0.7616327}, 1e-6),
        ("push co 9p 12bb ante 0.1", {"range_share": 0.318}, 0.025),
        ("push utg+1 9p 12bb ante 0.1", {"range_share": 0.137}, 0.025),
        ("push co stacks 17 25 6 14 pay 50 30 20", {"range_share": 0.202}, 0.04),
        ("call AQo bb vs btn stacks 17 25 6 14 pay 50 30 20", {"call": False, "chip_ev.call": True}, 0),
        ("icm 5000 3000 2000 pay 50 30 20", {"values.0": 38.3928571, "values.1": 32.75}, 1e-6),
        (
            "nash",
            {"largest_stack.63s": 7.1, "largest_stack.53s": 12.9, "largest_stack.43s": 10, "largest_stack.K2o": 11.6},
            0.3,
        ),
    ],
)
def test_published_push_fold_figures(question, expected, within):
    check(question, expected, within)


def test_only_three_hands_have_gaps_heads_up():
    assert set(data("nash")["gaps"]) == {"63s", "53s", "43s"}


@pytest.mark.parametrize(
    ("question", "warned"), [("push J8s btn 9p", True), ("push AA btn 9p", False), ("push J8s 3p", False)]
)
def test_a_thin_push_after_many_folds_is_warned_of_bunching(question, warned):
    assert ("turns it" in reply(question).lead) == warned


def test_close_and_deep_decisions_say_so():
    assert data("push 65s 3p")["close"] and "(close)" in reply("push 65s 3p").title
    assert "no longer the whole game" in reply("push AA 2p 21bb").lead


def test_chips_with_blinds_are_big_blinds():
    assert data("push A5s stacks 12,400 8.1k 3200 blinds 400/800") == data("push A5s stacks 15.5 10.125 4")


def test_hits_has_the_same_keys_on_every_board():
    flop, river = (data(f"hits random on {board}") for board in ("Kh9h4h", "Kh9h4c2d7s"))
    assert all(flop[kind].keys() == river[kind].keys() for kind in ("made", "draws", "flushes"))
    assert not any(river["draws"].values()) and not any(river["flushes"].values())
    # The ace of hearts goes with any of the nine other hearts, and the queen with the eight below it.
    assert (flop["flushes"]["nut_flush"], flop["flushes"]["second_nut_flush"]) == (9, 8)


def test_a_call_needs_the_pot_odds():
    found = data("call QTs 2p vs 22+,A2+")
    assert found["required_equity"] == pytest.approx(9 / 20)
    assert found["equity"] == pytest.approx(data("equity QTs vs 22+,A2+")["players"][0]["equity"])


def test_a_narrowed_range_pastes_into_other_commands():
    found = data("narrow 15% on Kh9h4c vs AsKd if two pair+ = 100%, flush draw = 50%, rest = 5%")
    assert data(f"range {found['text']}")["combos"] == pytest.approx(found["combos"])
    assert data(f"equity AsKd vs {found['text']} on Kh9h4c")["players"][0]["equity"] == pytest.approx(found["equity"])


@pytest.mark.parametrize(
    ("question", "cause"),
    {
        "score AAs": "A pair cannot be suited",
        "score AK 11p": "2 to 10 players",
        "push J9s 3p 4p": "second time",
        "push AA 51bb": "1 to 50bb",
        "push AA bb 6p": "big blind acts last",
        "call AA utg vs btn 6p": "acts after",
        "call QQ bb vs btn and co": "in the order they act",
        "push AA 3p stacks 10 10": "2 stacks for 3 players",
        "icm 5000 -3000 pay 70 30": "negative",
        "icm 5 3 pay 30 70": "from first place down",
        "fold AsKs from AsKs vs AsAh": "blocks every hand",
        "equity AsAh vs AsKs": "As is in both",
        "equity JsJc vs JJ on KhJd8c": "Jd|card|jacks",
        "equity AA vs AA vs AA": "need 6 aces",
        "equity AA vs KK on AhAdAc": "No hand is left for player 1",
        "equity QQ+,AK times 7": "No deal is possible",
        "equity AA vs random times 10": "2 to 10 players",
        "equity AA vs KK on 2c3c4c5c6c7c": "3, 4 or 5 cards",
        "push AA 2p vs 22+ from none": "must hold something",
        "outs 48": "0 to 47",
        "outs AhKh on 2c3c4c5c6c": "river is out",
        "narrow AA if KK = 100%": "ever takes the action",
        "narrow AA if rest = 5%, KK = 1%": "must come last",
        "odds pot 0 bet 5": "above zero",
    }.items(),
)
def test_a_refusal_names_the_cause(question, cause):
    refused = refusal(question)
    assert any(words in refused["message"] for words in cause.split("|"))
    assert data(refused["example"])
