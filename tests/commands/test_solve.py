"""`solve` as it is typed: lines, locks, limits, and the solves that are kept."""

import pytest
from pytest import approx

from railbird.storage import solves
from railbird_core.policy import reports
from railbird_core.solver import cfr
from tests.asking import data, refusal, reply
from tests.commands.test_follow_ups import last_of

pytestmark = pytest.mark.rough

TOY = "solve AA,QQ vs KK on 2c2d3h3s7d pot 100 stack 100 bets 100% accuracy 0.05%"
TURN = "solve AK,QQ,JTs vs AQ,99,87s on Qh9h4c2s pot 20 stack 80 bets 50% 100%"


@pytest.mark.parametrize(
    "line",
    [
        "check, bet 50%, call, river 5h",
        "x b10 c 5h",
        "check then bet half pot and call river 5h",
        "x / bet 10 / call / 5h",
    ],
)
def test_a_line_in_any_words(line):
    found = data(f"{TURN} after {line}")
    assert (found["to_act"], [one["amount"] for one in found["actions"]]) == ("oop", [0, 20, 40])


def test_a_line_goes_with_a_saved_range():
    reply("save mine AA,QQ")
    asked = "solve {} vs KK on 2c2d3h3s7d pot 100 stack 100 bets 100% after bet 100"
    assert data(asked.format("$mine")) == data(asked.format("AA,QQ"))


def test_raises_go_on_to_the_stack():
    sizes = [data(f"{TURN} after {line}")["actions"] for line in ("bet 10", "bet 10 raise 3x", "bet 10 raise all in")]
    assert [[(one["name"], one["amount"]) for one in actions[1:]] for actions in sizes] == [
        [("call", 10), ("raise", 30)],
        [("call", 20), ("raise", 80)],
        [("call", 50)],
    ]
    assert len(data(f"{TURN} raises none after bet 10")["actions"]) == 2


def test_follow_ups_walk_the_kept_solve(monkeypatch):
    whole = data(f"{TURN} with AhKh after check bet 10 call 5h")
    monkeypatch.setattr(cfr, "solve", None)
    assert last_of(TURN, "check", "bet 50%", "call", "river 5h", "what about AhKh").reply.data == whole


def test_a_hands_evs():
    fold, call = data(f"{TOY} with KK after bet 100")["actions"]
    assert (fold["ev"], call["ev"]) == approx((0, 0), abs=1)
    assert data(f"{TOY} with AA")["actions"][1]["ev"] == approx(150, abs=1)


@pytest.mark.parametrize(("calls", "bluffs", "ev"), [(30, 1, (130 + 40) / 2), (80, 0, 180 / 2)])
def test_the_best_reply_to_a_lock(calls, bluffs, ev):
    found = data(f"{TOY} with QQ lock bet 100, call if KK = {calls}%")
    assert (found["actions"][1]["hand_share"], found["ev"][0]) == approx((bluffs, ev), abs=0.06)


def test_a_lock_that_tells_suits_apart():
    question = "solve AKs,T9s vs QJs,88 on Qh9h4h2h pot 20 stack 20 bets 100% lock bet if AsKs = 100%, T9s = 50%"
    assert [data(f"{question} with {hand}")["actions"][1]["hand_share"] for hand in ("AsKs", "AdKd", "Tc9c")] == approx(
        [1, 0, 0.5], abs=0.002
    )


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("after call", "OOP can check, bet 10 or bet 20"),
        ("after bet", "Say which size"),
        ("after bet 15", "not in the tree"),
        ("after check 5h", "not over"),
        ("after check check check", "The river comes next"),
        ("after check check Qh", "Qh"),
        ("after bet 10 fold", "ends the betting"),
        ("with 72o", "Neither range"),
        ("accuracy 0", "from 0.01%"),
        ("raises 1.5x", "twice the bet"),
        ("lock check check 5h bet 10 if AK", "first street"),
    ],
)
def test_it_is_refused_before_solving(monkeypatch, rest, cause):
    monkeypatch.setattr(cfr, "Engine", lambda *given, **named: pytest.fail("It began to solve"))
    assert cause in refusal(f"{TURN} {rest}")["message"]


def test_limits_are_checked_before_building(monkeypatch):
    monkeypatch.setattr(cfr, "solve", None)
    assert "limit is 2,048" in refusal("solve 50% vs 50% on Ks8d3h pot 5 stack 100 bets 33% 75% exact")["message"]
    assert (
        "60,000 actions"
        in refusal("solve AA vs QQ on Ks8d3h pot 1 stack 500 bets 5% 9% 20% 30% raises 2x exact")["message"]
    )


def test_sizes_whose_whole_tree_does_not_fit_are_solved_one_street_deep(monkeypatch):
    monkeypatch.setenv("RAILBIRD_SOLVE_MEMORY_MB", "16")
    assert data("solve 5% vs 5% on Ks8d3h pot 5 stack 100 bets 33% 75%")["estimated"]


def test_a_size_that_the_usual_tree_lacks_is_added_and_later_streets_are_solved_as_they_come():
    question = "solve AK,QQ,JTs vs AQ,99,87s on Qh9h4c pot 20 stack 80 after check bet 11"
    assert [one["amount"] for one in data(question)["actions"]] == [0, 11, 33]
    assert data(f"{question} call 2s check check 5h bet 21")["actions"][1]["amount"] == 21


@pytest.mark.rough(False)
def test_the_default_tree_fits_the_memory(monkeypatch):
    question = "solve 30% vs 30% on Ks8d3h6c pot 9 stack 95 accuracy 20%"
    assert "later streets, bets of 33%" in reply(question).footer
    monkeypatch.setenv("RAILBIRD_SOLVE_MEMORY_MB", "16")
    assert "later streets, bets of 66%" in reply(question.replace("95", "96")).footer


@pytest.mark.rough(False)
def test_the_kept_solves_are_bounded_and_a_damaged_one_is_solved_again(tmp_path, monkeypatch):
    monkeypatch.setattr(solves, "MOST_SOLVES", 2)
    first, *_ = [data(TOY.replace("pot 100", f"pot {pot}")) for pot in (100, 101, 102, 100)]
    files = list((tmp_path / "solves").iterdir())
    assert len(files) == 2
    for file in files:
        file.write_bytes(file.read_bytes()[:1030])
    assert data(TOY) == first


@pytest.mark.parametrize(
    "words", ["bets 100% 100 behind pot 100", "pot 100 stack 100 bets 100", "bets 100% pot 100 stack 100"]
)
def test_a_sum_is_not_taken_for_a_size(words):
    question = TOY.replace("pot 100 stack 100 bets 100%", words)
    assert "bets of 100%," in reply(question).footer and data(question) == data(TOY)


def test_only_the_proportions_of_a_ranges_weights_matter():
    assert data(TOY.replace("KK", "KK:0.0000001"))["ev"] == data(TOY)["ev"]


def test_turns_gives_for_each_card_what_solve_gives():
    asked = "solve JJ+,AK vs TT-77,AQs on Qh9h4c pot 20 stack 30 after bet 33%, call"
    found = last_of(asked, "turns").reply.data
    by_card = {board["name"]: board["shares"] for board in found["boards"]}
    assert len(by_card) == 49
    for card in ("As", "2d"):
        assert by_card[card] == approx([one["share"] for one in data(f"{asked} {card}")["actions"]], abs=0.12)


def test_flops_gives_each_kind_and_their_mean_by_how_often_it_comes(monkeypatch):
    monkeypatch.setattr(reports, "FLOPS_SOLVED", 7)
    found = data("flops AA,KK vs 76s,98s pot 10 stack 10")
    checks = {board["name"]: board["shares"][0] for board in found["boards"]}
    counts = {kind: len(flops) for kind, flops in reports.flops_by_kind("").items()}
    assert (counts["monotone"], counts["paired"], sum(counts.values())) == (4 * 286, 13 * 6 * 48 + 13 * 4, 22100)
    assert found["actions"][0]["share"] == approx(sum(checks[kind] * counts[kind] for kind in counts) / 22100)
