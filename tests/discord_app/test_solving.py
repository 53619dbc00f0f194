"""Walking and stopping a solve, with the real process."""

import pytest
import pytest_asyncio

from tests.asking import reply
from tests.commands.test_solve import TURN
from tests.discord_app.sabotage import EAGER
from tests.loopback import FakeDiscord

pytestmark = [pytest.mark.rough, pytest.mark.asyncio(loop_scope="module")]
ENDLESS = "solve 30% vs 40% on Ks8d3h6c pot 9 stack 95 bets 33% 75% accuracy 0.01%"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord():
    async with FakeDiscord(sabotage=EAGER) as fake:
        await fake.start()
        yield fake


async def answer_to(discord, question, **where):
    [shown] = await discord.say(f"!{question}", **where)
    return await finished(discord, shown)


async def finished(discord, shown):
    await discord.require(lambda: "Stop" not in discord.current(shown).buttons, 60, "finish")
    return discord.current(shown)


async def test_buttons_and_a_card_menu_walk_the_tree_even_with_nothing_kept(discord):
    shown = await answer_to(discord, TURN)
    for label in ("Check", "Bet 50%", "Call"):
        [shown] = await discord.click(shown, label)
    assert shown.title == "Pick the river"
    for file in (discord.folder / "solves").iterdir():
        file.unlink()
    await discord.restart()
    river = await finished(discord, *await discord.pick(shown, "5h"))
    assert river.title == reply(f"{TURN} after x b10 c 5h").title
    assert (await discord.click(river, "Back"))[0].title == "Pick the river"


async def test_stop_gives_the_result_so_far_and_others_are_served_meanwhile(discord):
    kept = await answer_to(discord, TURN, user="bob")
    [bar] = await discord.say(f"!{ENDLESS}")
    assert bar.title == "Solving"
    assert (await discord.click(kept, "Check", user="bob"))[0].title.startswith("IP: ")
    assert "one long job" in (await discord.say(f"!{TURN} raises none"))[0].embed["description"]
    await discord.click(bar, "Stop")
    assert "Stopped short" in (await finished(discord, bar)).embed["description"]


async def test_a_solve_ends_at_the_time_limit_with_what_it_has():
    async with FakeDiscord(env={"RAILBIRD_SOLVE_SECONDS": "0.2"}) as discord:
        await discord.start()
        ended = await answer_to(discord, ENDLESS)
        assert "Stopped short" in ended.text and "ends at 0.2 s" in ended.text
        assert "Check" in ended.buttons and "Finish the solve" not in ended.buttons
