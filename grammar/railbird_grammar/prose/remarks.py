"""Finding what a sentence says of how someone plays."""

import re

from railbird_grammar.elements import FLAGS
from railbird_grammar.prose import vocabulary
from railbird_grammar.prose.claims import (
    Remark,
    Who,
)
from railbird_grammar.prose.narration import Narration
from railbird_grammar.prose.tokens import PLAYERS

REACH = 14  # characters from a read to the player whom it describes
_READ = re.compile(rf"\b(?:{vocabulary.READS})(?![a-z])", FLAGS)


def read_remarks(narration: Narration) -> None:
    """Each read goes to the player whom it comes just before, or else to the last one named."""
    sentence = narration.sentence
    if not sentence.tokens:
        return
    end = sentence.tokens[-1].start + len(sentence.tokens[-1].text)
    placed = [(sentence[place].start, who) for place, who in narration.mentioned if place >= 0]
    for match in _READ.finditer(sentence.text, sentence[0].start, end):
        if (sentence.is_question and not placed) or re.search(
            r"too $|\bnot (?:an? |very )?$", sentence.text[max(match.start() - 10, 0) : match.start()], FLAGS
        ):
            continue
        # A mention is placed at its last word, which in "a nitty old lady in the cutoff" is far off.
        is_adjective = any(
            one.kind in PLAYERS and match.start() <= one.start <= match.end() + REACH for one in sentence.tokens
        )
        ahead = [
            who
            for start, who in placed
            if is_adjective
            and start >= match.start()
            and not re.search(r"[,.]|\b(?:and|so) ", sentence.text[match.end() : start])
        ]
        behind = [who for start, who in placed if start < match.start()]
        who = next(iter(ahead), None) or next(reversed(behind), None) or narration.last_villain or Who()
        if not who.is_hero:
            narration.story.remarks.append(Remark(who, match[0]))
