"""Each asker's last question, in memory alone."""

from railbird.dispatch.outcome import Outcome
from railbird.dispatch.saved_question import EarlierAnswer
from railbird.model.asker import Asker

MOST_ASKERS = 500


class Memory:
    def __init__(self) -> None:
        self._last: dict[tuple[int, int], tuple[float, EarlierAnswer]] = {}  # each with when it was asked

    def last(self, asker: Asker) -> EarlierAnswer | None:
        found = self._last.get((asker.user, asker.channel))
        return found[1] if found else None

    def note(self, asker: Asker, outcome: Outcome, asked_at: float = 0.0) -> None:
        """Remember an answered question for its asker's follow-ups, unless a later one was answered first."""
        key = (asker.user, asker.channel)
        if outcome.reply.forgets:
            self._last = {key: earlier for key, earlier in self._last.items() if key[0] != asker.user}
        is_overtaken = key in self._last and self._last[key][0] > asked_at
        if outcome.asked and not outcome.reply.withheld and not is_overtaken:
            self._last.pop(key, None)
            self._last[key] = asked_at, EarlierAnswer(outcome.asked, outcome.reply.spot, outcome.reply.title)
        if len(self._last) > MOST_ASKERS:
            del self._last[next(iter(self._last))]
