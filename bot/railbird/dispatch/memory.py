"""Each asker's last spot, in memory alone."""

from railbird.dispatch.outcome import Outcome
from railbird.model.asker import Asker
from railbird_core.game.spot import Spot

MOST_ASKERS = 500


class Memory:
    def __init__(self) -> None:
        self._spots: dict[tuple[int, int], Spot] = {}

    def last(self, asker: Asker) -> Spot | None:
        return self._spots.get((asker.user, asker.channel))

    def note(self, asker: Asker, outcome: Outcome) -> None:
        if outcome.reply.forgets:
            self._spots = {key: spot for key, spot in self._spots.items() if key[0] != asker.user}
        if outcome.reply.spot:
            self._spots.pop((asker.user, asker.channel), None)
            self._spots[asker.user, asker.channel] = outcome.reply.spot
        if len(self._spots) > MOST_ASKERS:
            del self._spots[next(iter(self._spots))]
