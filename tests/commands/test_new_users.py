"""Questions as people type them without reading the help."""

import pytest

from tests.asking import data, refusal

pytestmark = pytest.mark.rough

MEANS = {
    "equity AK v QQ": "equity AK vs QQ",
    "eq AK vs. QQ?": "equity AK vs QQ",
    "equity ace king vs queens": "equity AK vs QQ",
    "equity pocket aces vs kings": "equity AA vs KK",
    "equity AK against any two": "equity AK vs random",
    "equity AK vs QQ vs JJ preflop": "equity AK vs QQ vs JJ",
    "equity AK vs 2 players": "equity AK vs random times 2",
    "equity AK 3p": "equity AK vs random times 2",
    "equity AhKh vs QQ Qh7h2c": "equity AhKh vs QQ on Qh7h2c",
    "equity AhKh vs QQ flop Qh 7h 2c turn 3d": "equity AhKh vs QQ on Qh7h2c3d",
    "equity A♥K♥ vs Q♠Q♣ board: 2♥ 7♥ J♣": "equity AhKh vs QsQc on 2h7hJc",
    "equity AhKh vs top 10% on the flop Qh7h2c": "equity AhKh vs 10% on Qh7h2c",
    "shove A5s 12 bb button": "push A5s btn 12bb",
    "jam K9o from the cutoff with 8 big blinds": "push K9o co 8bb",
    "push 22 btn 9 handed 15bb": "push 22 btn 9p 15bb",
    "push a5s on the button with 12bb and ante 10%": "push A5s btn 12bb ante 0.1",
    "push should I shove KTo from the sb with 10bb?": "push KTo sb 10bb",
    "push A5s 3 players": "push A5s 3p",
    "push A5s heads up": "push A5s 2p",
    "push ATo 5000 chips blinds 200/400": "push ATo 12.5bb",
    "call 55 vs btn shove 10bb": "call 55 bb vs btn",
    "call KQo in the bb vs sb 8bb": "call KQo bb vs sb 8bb",
    "call AJ vs button": "call AJ bb vs btn",
    "odds 50 into 100": "odds pot 100 bet 50",
    "odds 100 50": "odds pot 100 bet 50",
    "odds 100 pot 50 bet": "odds pot 100 bet 50",
    "pot odds 50 into 100": "odds pot 100 bet 50",
    "odds half pot": "odds pot 100 bet 50",
    "odds 3/4 pot": "odds pot 100 bet 75",
    "odds pot=100 bet=50": "odds pot 100 bet 50",
    "odds $20 into a $35 pot": "odds pot 35 bet 20",
    "odds bet 50 pot 100 with 36% equity": "odds pot 100 bet 50 equity 0.36",
    "odds pot 100 bet 50 23 outs": "odds pot 100 bet 50 equity 50%",
    "outs flush draw": "outs 9",
    "outs oesd": "outs 8",
    "outs open ended straight draw": "outs 8",
    "outs gutshot + flush draw": "outs 12",
    "outs 15 outs": "outs 15",
    "outs Ah5h 7h 9s Jh": "outs A5hh on 7h9sJh",
    "score ak": "score AK",
    "score pocket jacks": "score JJ",
    "score 10 9 suited": "score T9s",
    "hand 72o": "score 72o",
    "rank 6 max": "rank 6p",
    "open A9o 6max": "open A9o 6p",
    "range top 20": "range 20%",
    "fold equity 22+,AT+ vs Q7": "fold 22+,AT+ vs Q7",
    "fold 15% with A5s": "fold 15% vs A5s",
    "icm 5000/3000/2000 payouts 50/30/20": "icm 5000 3000 2000 pay 50 30 20",
    "icm 10k 5k 2k prizes $500 $300 $200": "icm 10000 5000 2000 pay 500 300 200",
    "matchup AK QQ": "matchup AK vs QQ",
    "help me": "help",
}
MEANT_A_COUSIN = {
    "odds AK vs QQ": "equity AK vs QQ",
    "odds flush draw": "outs flush draw",
    "matchup AK vs QQ on Kh9h4c": "equity AK vs QQ on Kh9h4c",
    "score AK vs QQ": "equity AK vs QQ",
}
NEEDS_A_HINT = {
    "eq": "Expected a range",
    "equity AKvQQ": "Put spaces around vs",
    "equty AK vs QQ": "Did you mean equity?",
    "push A5s 12 btn": "12bb",
    "push A5s mp 10bb": "several seats",
    "push A5s btn 12bb antes": "0.1, or bba",
    "fold Q7 vs 22+,AT+": "your own hand",
    "icm 5000 3000 2000": '"pay" and prizes',
    "outs AK": "your hand and the board",
    "narrow 15% if sets = 100%": "needs a board",
}


@pytest.mark.parametrize(("typed", "meant"), MEANS.items())
def test_it_is_understood(typed, meant):
    found, expected = (dict(data(question), notes=None, parts=None) for question in (typed, meant))
    assert found == expected


@pytest.mark.parametrize(("typed", "meant"), MEANT_A_COUSIN.items())
def test_the_right_command_is_suggested(typed, meant):
    assert refusal(typed)["example"] == meant
    assert data(meant)


@pytest.mark.parametrize(("typed", "hint"), NEEDS_A_HINT.items())
def test_the_refusal_leads_to_the_right_form(typed, hint):
    refused = refusal(typed)
    assert hint in refused["message"]
    assert data(refused["example"])
