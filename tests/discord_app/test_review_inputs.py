"""Every way in to a review, and its buttons, with the real process."""

import re

import pytest

from tests.discord_app.test_solving import finished
from tests.review.test_histories import STARS, zipped
from tests.review.test_review import MULTIWAY, SHORT, SHOVE
from tools.hands import hand, session

pytestmark = pytest.mark.asyncio(loop_scope="module")
COSTLY = "Calling before the flop cost"
FOLDED = STARS.partition("Ann (x): folds")[0] + "Ann (x): folds\nHero: folds\nbo: calls: folds\n"


async def test_every_way_in(discord):
    file = discord.upload("hand.txt", FOLDED.encode())
    told = await discord.post(SHOVE, user="bob")
    reference = {"type": 19, "message_reference": {"message_id": told["id"], "channel_id": told["channel_id"]}}
    box = await discord.open_box("review")
    of_words = [
        await discord.say(f"!review {SHOVE}"),
        await discord.slash("review", hand=SHOVE),
        await discord.submit(box, SHOVE),
        await discord.from_menu("Review this hand", told),
        await discord.say("!review", referenced_message=told, **reference),
        await discord.say(SHOVE, channel="dm"),
    ]
    assert [shown.title[: len(COSTLY)] for [shown] in of_words] == [COSTLY] * len(of_words)
    of_history = [
        await discord.say("!review", files=[file]),
        await discord.slash("review", file=file),
        await discord.submit(box, files=[file]),
        await discord.from_menu("Review this hand", await discord.post("look", user="bob", files=[file])),
        await discord.say("", channel="dm", files=[file]),
        await discord.say(FOLDED, channel="dm"),
    ]
    assert all(shown.title.startswith("Folding before the flop cost") for [shown] in of_history)
    assert "Cy_" not in discord.log + "".join(shown.text for [shown] in of_history)


async def test_a_hand_is_not_logged(discord):
    await discord.say("!review Zebedee opens, and then something odd")
    assert "review refused" in discord.log and "Zebedee" not in discord.log


async def test_a_heads_up_hand_is_whole_at_once_and_follow_ups_work(discord):
    [first] = await discord.say(f"!review {SHORT}")
    shown = await finished(discord, first)
    assert "…" not in shown.text
    assert "solver" in (await discord.click(shown, "Flop"))[0].text
    assert "BB's range" in (await discord.click(shown, "His range"))[0].title
    assert "on the turn" in (await discord.say("!what if I raise the turn"))[0].title
    assert "QQ+" in (await discord.say("!vs QQ+,AK"))[0].text


async def test_a_pot_of_three_fills_in_the_same_message(discord):
    [first] = await discord.say(f"!review {MULTIWAY}")
    assert "…" in first.text
    await discord.require(lambda: "…" not in discord.current(first).text, 120, "solve the flop")
    assert "3-way flop" in discord.current(first).text


async def test_a_sessions_costliest_decisions_are_buttons_that_outlive_a_restart_and_go_with_forget_me(discord):
    [bar] = await discord.say(
        "!review", files=[discord.upload("export.zip", zipped(session(25), hand(61)), "application/zip")]
    )
    await discord.require(
        lambda: re.search(r"\b(\d+) of \1 decisions", discord.current(bar).text), 180, "judge them all"
    )
    shown = await finished(discord, bar)
    assert shown.title.endswith("over 26 hands") and shown.files
    await discord.restart()
    label = next(iter(shown.buttons))
    assert label.split()[1][:2] in (await discord.click(shown, label))[0]["attachments"][0]["description"]
    await discord.click((await discord.say("!forget me"))[0], "Delete")
    assert "no longer have" in (await discord.click(shown, label))[0].text


@pytest.mark.parametrize(
    "question", [f"review {SHOVE}", "chart bb vs btn", "solve bb vs btn on Ks8d3h6c2d after x b33%"]
)
async def test_a_button_puts_the_decision_to_the_channel_with_the_result_hidden(discord, question):
    [shown] = await discord.say(f"!{question}")
    before = len(discord.rest.posted)
    assert (await discord.click(shown, "Quiz the channel"))[0].private
    [asked] = await discord.require(lambda: discord.rest.posted[before:], 10, "post it")
    assert asked.title.startswith("Fold") and not any(word in asked.text for word in ("You call", "cost", "It loses"))
    await discord.click(asked, "A", user="bob")
    await discord.click(asked, "Stop")
    await discord.require(lambda: asked.title.startswith("The answer"), 10, "reveal it")
    assert "Costs bb" in asked.text
    assert "bob" not in (await discord.say("!leaderboard"))[0].text


async def test_a_study_group_keeps_shares_plays_and_sets_work(discord):
    await discord.say(f"!review {SHOVE}", user="carol")
    assert "Kept" in (await discord.say("!keep #calls", user="carol"))[0].text
    assert "library 1" in (await discord.say("!share #calls", user="carol"))[0].text
    [invitation] = await discord.say("!hands", user="carol")
    [listed] = await discord.click(invitation, "Show me", user="carol")
    assert listed.private and listed.title == "1 kept hand" and "#calls" not in invitation.text
    [exported] = await discord.slash("export", user="carol")
    await discord.require(lambda: discord.current(exported).files, 60, "attach it")
    assert exported.private and list(discord.current(exported).files) == ["railbird-hands.zip"]
    assert (await discord.click((await discord.say("!library #calls"))[0], "1"))[0].title.startswith(COSTLY)
    [notice] = await discord.say("!homework hands 1 due friday", user="mod")
    [asked] = await discord.click(await finished(discord, notice), "Start")
    assert asked.private and (await discord.click(asked, "A"))[0].title == "Right: Fold"
    assert "alice" in (await discord.click(discord.current(notice), "Results", user="mod"))[0].text
    [table] = await discord.slash("play", spot="bb vs btn")
    assert table.private and table.files and (await discord.click(table, "A"))[0].title.startswith("You lost 1 bb")
    assert "seat twice" in (await discord.say("!play btn sb"))[0].text
    file = discord.upload("hands.txt", f"{hand(2)}\n\n{hand(3)}".encode())
    assert "Kept 2 hands" in (await finished(discord, (await discord.say("!keep #friday", files=[file]))[0])).text
    await discord.post("!play never gonna give you up")
    before = len(discord.rest.posted)
    await discord.say("!score KQs")
    assert len(discord.rest.posted) == before + 1
