"""Hands as people tell them: what is read, what is asked, and corrections."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from railbird.dispatch.answering import answer
from railbird.dispatch.follow_ups import interpreted
from railbird.dispatch.requests import Typed
from railbird.dispatch.saved_question import EarlierAnswer
from railbird.model.asker import TERMINAL
from railbird_core import PokerError
from railbird_core.cards import card_names
from railbird_grammar.prose.retelling import retold
from railbird_grammar.prose.telling import told_hand
from railbird_grammar.prose.weighing import shipped_weights
from tests.asking import ask, data, refusal
from tests.commands.test_follow_ups import last_of
from tests.review.test_histories import STARS, read
from tests.sampling import cases
from tools.told import score
from tools.training.told import generate

pytestmark = pytest.mark.rough

HERE = Path(__file__).parent
TOLD = [line for line in (HERE / "told_hands.txt").read_text("utf-8").splitlines() if not line.startswith("#")]
POSTS = [json.loads(line) for line in (HERE / "told_posts.jsonl").read_text("utf-8").splitlines()]
OPENED = "I open AhQd in the CO to 2.5bb, BB calls."


@pytest.mark.parametrize(
    "told",
    [
        "I open AsKs on the button to 2.5bb and the big blind calls. Flop Kd7c2h, he checks, I bet 1.5, he calls. "
        "Turn 9s, he checks, I bet 6, he folds",
        "BTN AsKs r2.5, BB c. F Kd7c2h x b1.5 c. T 9s x b6 f",
        "Hero (BTN) A♠️K♠️ raises to 2.5bb, BB calls\nFlop: K♦️ 7♣️ 2♥️\n"
        "x/c 1.5\nTurn: 9♠️\nBB checks, hero bets 6, BB folds",
    ],
)
def test_one_hand_in_any_words(told):
    record = told_hand(told).record
    assert [f"{record.names[one.seat]} {one.name} {one.to:g}" for one in record.actions if one.street] == [
        *("BB check 0", "BTN bet 1.5", "BB call 1.5", "BB check 0", "BTN bet 6", "BB fold 0")
    ]
    assert (float(record.pot), float(record.net)) == (8.5, 4.5)


@pytest.mark.parametrize("tellings", [line.split(" => ") for line in TOLD if " => " in line])
def test_a_hand_in_few_words_is_the_one_told_in_full(tellings):
    short, full = (
        (one.actions, one.board, one.hero, one.hero_cards, one.stacks, one.posts)
        for one in (told_hand(text).record for text in tellings)
    )
    assert short == full


@pytest.mark.parametrize(
    ("streets", "ranks"),
    [
        ("flop A 7 2 x x. turn 8 x x. river A, he bets 4", "A728A"),
        ("flop A-7-2 x x, turn a 9 x x, river an ace he bets 4", "A729A"),
        ("flop is a K 7 2 rainbow x x. turn a he checks I check. river is a Td he bets 4", "K72AT"),
    ],
)
def test_an_a_is_an_ace_or_an_article(streets, ranks):
    record = told_hand(f"I open QhJh on the BTN, BB calls. {streets}").record
    assert card_names(record.board).replace(" ", "")[::2] == ranks


@pytest.mark.parametrize(
    ("told", "seat", "cards", "pot"),
    [
        ("25bb eff, bba. CO minraises, I jam 77 from SB, BB folds, CO calls with AQ", "SB", "77", 52),
        ("2/5. Two limps, I raise 33 with AhJh on the button, one limper calls", "BTN", "AJ", 78),
        ("UTG r3 BTN c hero BB AcKd sqz 14, UTG c, BTN f", "BB", "AK", 31.5),
        ("opened AA utg 3bb, btn called, flop 789 two tone I bet 4 he called", "LJ", "AA", 15.5),
        ("20bb. I shove TT in the SB, BB calls and I lose to AQ", "SB", "TT", 40),
        ("nit opens utg 15 at 1/3, i flat btn 77 w 350", "BTN", "77", 34),
        ("a station who never folds calls my btn open in the bb, i have 6s5s. K82 x b2 c, 4 x b7 c", "BTN", "65", 23.5),
        ("SB vs BB. I raise Ah5h to 3, he calls", "SB", "A5", 6),
        ("BTN vs BB. He opens 2.5, I call with Ah5h", "BB", "A5", 5.5),
        ("I 3bet 99 to 9bb from the SB vs a BTN open, he 4bets to 22, I fold", "SB", "99", 19),
        ("BTN opens 2bb, I call in the BB with K9s. K 8 3 flop, I check-call 2bb. 5 on the turn, x x", "BB", "K9", 8.5),
        ("pay 60 40, 3 handed, 12bb each, BTN shoves, I call ATo in the BB", "BB", "AT", 24.5),
    ],
)
def test_a_hand_is_not_taken_for_a_size_or_for_another_players(told, seat, cards, pot):
    record = told_hand(told).record
    assert (record.names[record.hero], card_names(record.hero_cards, "")[::2], record.pot) == (seat, cards, pot)


def test_posts_with_their_asides_are_read():
    assert [(case["say"][:60], outcome) for case in POSTS if (outcome := score(case)) != "right"] == []


@pytest.mark.parametrize(
    ("aside", "line"),
    [
        ("I can't fold here", "B2.5 c / b4 ?"),
        ("I put him on 88", "B2.5 c / b4 ?"),
        ("If I raise he folds, so I call", "B2.5 c / b4 C"),
        ("I think about raising but decide to call", "B2.5 c / b4 C"),
        ("Calling is fine. Many players fold. I make it 12", "B2.5 c / b4 B12"),
        ("Earlier he bet 9 and I folded. Now what?", "B2.5 c / b4 ?"),
    ],
)
def test_talk_around_the_action_is_no_action(aside, line):
    record = told_hand(f"{OPENED} Flop Ks7d2c, he bets 4. {aside}").record
    assert (record.line, set(record.stacks)) == (line, {100})


CHATTER = (
    "It was a slow night at the club, and the fellow across from me had been telling stories about his boat for hours."
)
QUIZ = "Blinds are 100/200 and you have 9,000. The cutoff raises to 500, and you are in the big blind with AhJd."


@pytest.mark.parametrize(
    "ending",
    [
        "Fold, call or shove?\n\nCall. Shoving risks too much.",
        "\nFold: 2 points\nCall: 10 points\nRaise to 1,500: 6 points",
        "\n(i) Fold\n(ii) Reraise to 1,500\n\nThe answer is to raise.",
    ],
)
def test_a_quizs_choices_and_answer_are_no_action(ending):
    assert told_hand(f"{QUIZ} {ending}").record.line == "b500 ?"


@pytest.mark.parametrize(("name", "they"), [("My student", "he"), ("A client of mine", "she"), ("Our Hero", "he")])
def test_a_hand_can_be_told_of_someone_else(name, they):
    record = told_hand(
        f"{name} had $300 at $1/$2, and {they} opened AhQd to $8 in the cutoff. The big blind called. "
        f"On Qs8s4d the big blind bet $10, {they} raised to $35, and the big blind folded. I would have called."
    ).record
    assert (record.line, record.names[record.hero], record.stacks[record.hero]) == ("B8 c / b10 B35", "CO", 300)


@pytest.mark.parametrize("aside", ["who never bluffs", "who limps too much", "who hasn't raised all night"])
def test_a_read_without_commas_does_not_hide_the_action(aside):
    record = told_hand(f"1/3, old man {aside} limps UTG, I make it 20 on the button with AsQs, he calls").record
    assert (record.line, record.names[record.actions[-1].seat]) == ("c B20 c", "UTG")


def test_solver_shorthand_is_in_shares_of_the_pot():
    record = told_hand("BTN AsKs r2.5, BB c. otf Kd7c2h x b50 c. ott 9s x b100 f").record
    assert record.line == "B2.5 c / x B2.75 c / x B11"


def test_a_story_that_stops_short_asks_how_it_ended():
    told = f"review {CHATTER} {OPENED} Flop Ks7d2c, he bets 4. {CHATTER}"
    assert ask(told).reply.data["asks"] == "What did you do then?"
    assert followed(told, "I called").reply.data["line"] == "B2.5 c / b4 C"
    assert followed(told, "Go on").reply.data["line"] == "B2.5 c / b4 ?"


def test_a_street_that_a_story_passes_over_is_asked_about():
    told = f"{CHATTER} {OPENED} Flop Ks7d2c, he bets 4, I call. Turn 9h. River 3s, he bets 9. What now? {CHATTER}"
    assert "on the turn" in told_hand(told).query.text


@pytest.mark.whole_table
def test_the_weights_of_cues_are_what_their_generator_gives():
    for fitted, shipped in zip(generate(), shipped_weights(), strict=True):
        assert all(abs(fitted.get(cue, 0) - shipped.get(cue, 0)) < 0.035 for cue in {*fitted, *shipped})


def test_a_stated_pot_picks_the_reading():
    told = "1/2. CO raises 10, I call on the button with 8s8d. Flop ({}) Kd7c2h he bets 15"
    assert [told_hand(told.format(pot)).record.line for pot in (23, 27)] == ["b10 C / b15 ?", "b12 C / b15 ?"]


def test_what_the_verdict_needs_is_kept():
    record = told_hand(
        "Satellite, 11 left, 10 seats, 500/1000 ante 100. I have 22k and AKs in the BB, SB (40k) jams"
    ).record
    assert (record.table.prizes, record.table.field.players, record.table.ante) == ((1,) * 10, 2, 0.1)
    assert record.table.stacks[-2:] == (40, 22)


def test_what_is_not_counted_is_listed():
    found = data("review MTT, 63 left. CO has a $40 bounty and shoves 9bb, I have 30bb and A8s on the button")
    assert "63 left" in found["left_out"][1] and "$40" in found["left_out"][0]


def test_a_short_question_is_a_hand():
    [decision] = data("review MTT, 16bb, TT under the gun, what do I do?")["decisions"]
    assert (decision["action"], decision["advice"]) == (None, "raise")


def followed(question, *lines):
    outcome = ask(question)
    for line in lines:
        outcome = answer(interpreted(Typed(line), EarlierAnswer(outcome.asked)), TERMINAL)
        assert not outcome.refusal, outcome.refusal.message
    return outcome


@pytest.mark.parametrize(
    ("told", "asked", "said", "key", "value"),
    [
        ("I raise AhQh to $20 in the CO, BTN 3bets to $60", "blinds", "2/5", "big_blind", 5),
        ("I open in the CO to 2.5bb, BTN 3bets to 8", "cards", "AhKd", "hero", "AhKd"),
        ("I open AhKd to 2.5bb and fold to a 3bet to 8", "seat", "CO", "seat", "CO"),
        ("MTT. UTG shoves, I have JJ in the BB. Call?", "deep", "12bb", "stack", 12),
        (f"{OPENED} Flop AhKd2c he bets 4", "Ah twice", "As Kd 2c", "board", "AsKd2c"),
        (f"{OPENED} Flop he bets 4", "flop", "K72 rainbow", "line", "B2.5 c / b4 ?"),
        (f"{OPENED} Flop Ks7d2c, he bets, I forget if it was 3 or 9", "3 or 9", "9", "line", "B2.5 c / b9 ?"),
        (f"{OPENED} Flop (40bb) Ks7d2c, he bets 4", "pot", "go on", "line", "B2.5 c / b4 ?"),
        (f"20bb. {OPENED} Flop Ks7d2c x, I bet 50", "more than", "100bb", "stack", 100),
    ],
)
def test_it_asks_one_question_and_the_answer_continues_the_hand(told, asked, said, key, value):
    first = ask(f"review {told}").reply
    assert asked in first.data["asks"] and not first.data["decisions"] and first.sections[0].blocks
    found = followed(f"review {told}", said).reply.data
    assert (found["asks"], found[key]) == (None, value)


@pytest.mark.parametrize(
    ("said", "found", "value"),
    [
        ("no, he had 80bb", lambda record: record.stacks[-1], 80),
        ("the flop was two hearts", lambda record: sum(card & 3 == 2 for card in record.board), 2),
        ("no, he bet 3", lambda record: record.line, "B2.5 c / b3 ?"),
        ("I was on the button", lambda record: record.names[record.hero], "BTN"),
        ("I had KhKd", lambda record: card_names(record.hero_cards), "Kh Kd"),
        ("I called. Turn 5c, he bets 9", lambda record: record.line, "B2.5 c / b4 C / b9 ?"),
    ],
)
def test_a_correction_changes_the_hand(said, found, value):
    corrected = followed(f"review {OPENED} Flop J72, he bets 4", said)
    assert found(told_hand(corrected.asked.words["hand"]).record) == value


def test_a_history_can_be_corrected_too():
    record = read(STARS)
    again = told_hand(retold(record)).record
    assert (again.line, again.stacks, again.board, again.hero) == (
        record.line,
        record.stacks,
        record.board,
        record.hero,
    )
    assert followed(f"review {STARS}", "no, I had $500").reply.data["stack"] == 500


def test_a_players_name_is_not_kept():
    assert "Moose" not in told_hand("1/2. Moose opens to 8 in the CO, I have AhKd in the BB. Moose is wild").text


@pytest.mark.parametrize(
    ("told", "cause"),
    [("PLO, I open AhQdJsTs on the button", "Omaha"), ("what a day", "no hand"), ("", "Give the hand")],
)
def test_what_is_no_hand_of_ours_is_refused(told, cause):
    assert cause in refusal(f"review {told}")["message"]


@st.composite
def garbled(draw):
    words = draw(st.sampled_from([case["say"] for case in POSTS] + TOLD)).split(" ")
    for _ in range(draw(st.integers(1, 6))):
        at = draw(st.integers(0, len(words)))
        odd = st.sampled_from(
            [*words, "0", "0bb", "9" * 12, "all in", "0/0", "straddle", "ante 999", "2 left", "(", "1 handed"]
        )
        words[at : at + draw(st.integers(0, 6))] = draw(st.lists(odd, max_size=3))
    return " ".join(words)


@settings(max_examples=cases(150))
@example("all in vs BTN Ks8d3h Ks8d3h he checks I bet 2 => I open Kh9h on the BTN, BB calls. Flop Ks8d3h x, I bet 2")
@given(garbled())
def test_any_text_gives_a_hand_a_question_or_a_refusal(text):
    with suppress(PokerError):
        telling = told_hand(text)
        assert bool(telling.record) != bool(telling.query)
        if record := telling.record:
            assert all(0 <= put <= stack for put, stack in zip(record.put_in, record.stacks, strict=True))
            assert record.spot().state.pot > 0


@pytest.mark.parametrize(
    ("told", "stacks"),
    [
        ("1/2. villain has $80. I open AQo to 10 in the CO, he shoves from the BB, I call", {"BB": 80}),
        (
            "I have 1200 villain has 450, 2/5. I open KK to 20 on the button, BB jams, I call",
            {"BTN": 1200, "BB": 450},
        ),
        ("2/5. I cover, he's got 300. I open KK to 20 on the button, BB jams, I call", {"BB": 300}),
        (
            "8 left 7 paid. blinds 1000/2000. I have 30k in the BB with AQo, chip leader with 120k shoves from the SB, "
            "there's a shorty with 3k. I call",
            {"UTG": 3000, "SB": 120000, "BB": 30000},
        ),
        ("SB 99 22bb, btn minraises, I jam, he calls AK and I lose", {"SB": 22}),
        ("CO 88 30bb, I open 2x, BB jams, I call", {"CO": 30}),
    ],
)
def test_a_stack_goes_to_its_owner_wherever_it_is_told(told, stacks):
    record = told_hand(told).record
    assert {name: record.stacks[record.names.index(name)] for name in stacks} == stacks
    assert not record.background.left_out


def test_a_stack_whose_owner_is_not_known_is_named_as_left_out():
    told = "1/2. The kid has $150. I open AQo to 10 in the CO, button and BB call. Flop Q72r, checks to me, I bet 15"
    assert "whose stack" in told_hand(told).record.background.left_out[0]


def test_figures_with_slashes_are_prizes_or_sizes_before_they_are_reads():
    bubble = told_hand("4 left 3 paid 50/30/20. blinds 500/1000. BTN shoves 30k, I call in the BB with AJo and 12k")
    assert (bubble.record.background.prizes, bubble.record.background.reads) == ((50, 30, 20), ())
    record = told_hand(
        "I raise AJs otb, sb 3bets, I call. flop J73 he bets 1/3, I call. turn brick x x. river 2 x x"
    ).record
    assert not record.background.reads and len({card >> 2 for card in record.board}) == 5


def test_a_read_goes_to_the_player_whom_it_describes():
    record = told_hand(
        "1/3. I have QQ in the SB. 3 limpers. I make it 25, only a nitty old lady in the cutoff calls"
    ).record
    assert [(record.names[seat], words) for seat, words in record.background.reads] == [("CO", "nitty")]


@pytest.mark.parametrize("line", ["what about AJo?", "what if I had AJo", "how about Ah Jd"])
def test_another_hand_can_be_tried(line):
    assert last_of("review BTN AsKs r2.5, BB r11 f", line).reply.data["hero"][::2] == "AJ"


def test_a_change_gives_the_new_verdict_whatever_was_last_looked_at():
    asked = "review BTN AsKs r2.5, BB r11 f"
    for change in ("he's a nit", "no, he had 40bb"):
        assert last_of(asked, "his range", change).reply.title == last_of(asked, change).reply.title
