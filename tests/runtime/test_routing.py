"""Each step of an answer declares its cost, and no calculation runs on the database's threads."""

import pickle
import re
from dataclasses import dataclass, field

import pytest
from sqlalchemy import event

from railbird.dispatch.answering import at_once, respond
from railbird.dispatch.memory import Memory
from railbird.dispatch.requests import Typed
from railbird.framework.context import Context, Inline
from railbird.framework.cost import Cost
from railbird.framework.document import Document
from railbird.model.asker import Asker
from railbird.storage.database import database
from tests.asking import ask, press, reply

ANN = Asker(1, "ann", channel=10, guild=100, can_host=True)
LONG = Document(b"AKs," * 1000)


@dataclass(frozen=True)
class Recording(Inline):
    costs: list = field(default_factory=list)

    async def run(self, cost, work, *arguments):
        self.costs.append(cost.name)
        if cost in (Cost.SMALL_SOLVE, Cost.SOLVE):  # as if in another process
            work, arguments = pickle.loads(pickle.dumps((work, arguments)))
            return pickle.loads(pickle.dumps(work(*arguments)))
        return work(*arguments)


@pytest.mark.parametrize(
    ("question", "file", "costs"),
    [
        ("score KQs", None, "LOOK_UP"),
        ("push J9s 3p", None, "LOOK_UP SMALL_SOLVE"),
        ("push J9s 4p", None, "LOOK_UP SOLVE"),
        ("hits btn vs bb on Kh7d2c", None, "LOOK_UP"),
        ("hits btn limp vs bb on Kh7d2c", None, "LOOK_UP SOLVE"),
        ("range $btn", None, "LOOK_UP READ LOOK_UP"),
        ("range $btn,$file", LONG, "SOLVE READ SOLVE"),
        ("save long $file", LONG, "SOLVE FINISH WRITE FINISH FINISH"),
        ("drill push", None, "LOOK_UP SOLVE WRITE FINISH"),
        ("quiz outs", None, "LOOK_UP READ KERNEL WRITE FINISH"),
        ("stats", None, "LOOK_UP READ"),
    ],
)
def test_the_steps_of_an_answer(question, file, costs):
    reply("save btn 22+", ANN)
    runner = Recording()
    queried_in = set()
    event.listen(database().engine, "before_cursor_execute", lambda *call: queried_in.add(runner.costs[-1]))
    outcome = at_once(respond(Typed(question, file), Context(ANN, runner=runner, draws=True)))
    assert not outcome.refusal and bool(outcome.png) == bool(outcome.reply.picture)
    assert " ".join(runner.costs) == costs
    assert queried_in == set(re.findall("READ|WRITE", costs))


def test_kernels_compile_away_from_the_look_ups():
    runner = Recording()
    at_once(respond(Typed("outs A5hh on 7h9sJh"), Context(ANN, runner=runner, compiled=False)))
    assert runner.costs == ["LOOK_UP", "KERNEL"] and not Cost.KERNEL.fits_in(Cost.LOOK_UP, compiled=False)


def test_the_last_spot_is_kept_for_each_asker_until_they_ask_to_be_forgotten():
    memory = Memory()
    for question in ("push J9s 3p", "score AAs", "help"):
        memory.note(ANN, ask(question, ANN))
    assert (memory.last(ANN).spot.hand.name, memory.last(Asker(2, "bob", channel=10))) == ("J9s", None)
    memory.note(ANN, press("forget:1", ANN))
    assert memory.last(ANN) is None


def test_a_slow_answer_does_not_take_the_place_of_a_later_question():
    memory = Memory()
    memory.note(ANN, ask("score KQs", ANN), asked_at=2)
    memory.note(ANN, ask("range AA", ANN), asked_at=1)
    assert memory.last(ANN).asked.command.name == "score"
