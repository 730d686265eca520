"""A defence that is typed as a roll would count for nothing, so the player is asked first."""

from dataclasses import dataclass

from services.core.questions import Question, question
from services.core.request import Request
from services.history.waiting_attacks import attacks_waiting_for
from services.rolls.action import RollAction
from services.turns.awaited import waiting_cards


@question("defence or roll")
@dataclass(frozen=True)
class DefenceOrRoll:
    planned: RollAction


class DefenceQuestion(Question[DefenceOrRoll]):
    def __init__(self, sentence: str, planned: RollAction, card_id: int) -> None:
        super().__init__(sentence, DefenceOrRoll(planned), f"/roll {planned.roller.trait} {planned.comment}")
        self.card_id, self.defender_id, self.trait = card_id, planned.roller.who, planned.roller.trait


async def ask_if_a_defence(request: Request, planned: RollAction) -> None:
    roller = planned.roller
    if not roller.who or not waiting_cards(request.table):
        return
    character = request.table.character(roller.who)
    for attack in await attacks_waiting_for(request, character):
        if roller.trait in attack.defences:
            sentence = f"An attack by {attack.attackers[0]} waits for {character.name}. Is this the defence?"
            if roller.mod or planned.against is not None:
                sentence += " A defence takes no modifier or difficulty from /roll."
            raise DefenceQuestion(sentence, planned, attack.card_id)
