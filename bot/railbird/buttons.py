"""What each button does. An action is the whole state of its button, so buttons outlive the process."""

from railbird.asker import Asker
from railbird.catalogue import find
from railbird.dispatch import Outcome, failed
from railbird.quiz import drilling, playing
from railbird.refusal import Unavailable
from railbird.reply import Reply, Tone
from railbird.storage import records

_COMMANDS = {"answer": "quiz", "stop": "quiz", "forget": "forget", "keep": "forget"}


def replaces_its_message(action: str) -> bool:
    """Otherwise the reply is a new message, for the presser alone."""
    return action.partition(":")[0] in ("drill", "next", "forget", "keep")


def press(action: str, asker: Asker) -> Outcome:
    command = find(_COMMANDS.get(action.partition(":")[0], "drill"))
    try:
        return Outcome(command, _reply(action, asker))
    except Exception as error:
        return failed(error, command, asker)


def _reply(action: str, asker: Asker) -> Reply:
    match action.split(":"):
        case ["answer", round_, choice]:
            return playing.answer(asker, int(round_), int(choice))
        case ["stop", round_]:
            return playing.stop(asker, int(round_))
        case ["drill", drill, choice]:
            return drilling.answer(asker, int(drill), int(choice))
        case ["start" | "next", topic]:
            return drilling.ask(asker, topic)
        case ["forget" | "keep", player] if int(player) != asker.user:
            raise Unavailable(f"That button is someone else's. {asker.prefix}forget me gives you your own")
        case ["forget", _]:
            records.erase(asker.user)
            return Reply("Deleted", "I have nothing stored about you now.", tone=Tone.YES, data={"deleted": True})
        case ["keep", _]:
            return Reply("Kept", "Nothing was deleted.", data={"deleted": False})
    raise Unavailable("I don't know that button")
