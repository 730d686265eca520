"""One server's random evening: it makes each move, checks what followed, and keeps the story."""

import random
from dataclasses import dataclass, field

from tests.play.random_play import checks
from tests.play.random_play.moves import Press
from tests.play.random_play.screen import Screen, is_a_refusal
from tests.play.random_play.snapshot import take_snapshot
from tests.play.random_play.telltales import Telltales
from tests.play.random_play.values import Values

LONGEST_LINE = 400


@dataclass(frozen=True)
class Outcome:
    id: int = 0  # of the interaction, and so of its card
    member: object = None
    messages: list = field(default_factory=list)  # that were sent or edited
    opened: object = None  # the result, if it holds a dialog
    refused: bool = False
    game_before: object = None


class Run:
    def __init__(self, table, seed, log, tally):
        self.table, self.chance, self._log, self.tally = table, random.Random(seed), log, tally
        self.members = [table.gm, table.ann, table.bo, table.member("di")]
        self.channels = [table.channel, table.guild.create_text_channel("tavern")]
        self.places = [*self.channels, *self._threads()]
        self.values = Values(self.chance, self.members, [table.managers], self.places)
        self.screen, self.telltales = Screen(table, self.places), Telltales()
        self.telltales.insiders.add(table.gm.id)
        self.story, self.game, self.last = [], None, Outcome()

    def _threads(self):
        """The last is a forum post."""
        table, private = self.table, self.table.thread(private=True)
        joined = table.env.backend.get_channel(private.id).thread_members
        joined[self.members[-1].id] = joined[table.gm.id]
        post = table.thread(table.guild.create_forum_channel("games"))
        threads = {"thread": table.thread(), "private-thread": private, "post": post}
        for name, thread in threads.items():  # for the story's sake
            table.env.backend.get_channel(thread.id).name = name
        return list(threads.values())

    async def start(self):
        dice = random.Random(self.chance.random())
        self.table.die = lambda sides: dice.randint(1, sides)
        await self.table.restart()
        self.game = await take_snapshot(self.table)

    async def make(self, move):
        self.story.append(str(move)[:LONGEST_LINE])
        if isinstance(move, Press) and move.offer.control.get("label") == "Send as it is":
            self.telltales.give_away(move.offer.message.text)
        result = await move.make(self.table.env)
        before, self.game = self.game, await take_snapshot(self.table)
        messages, modal = self.screen.read(), result.modal
        refused = any(map(is_a_refusal, messages))
        self.story += [f"    {message!r}"[:LONGEST_LINE] for message in messages]
        self.telltales.keep_up(self.game)

        checks.nothing_went_wrong(self.table.env, self._log)
        checks.it_was_answered(result)
        checks.limits_are_kept(messages, modal)
        checks.no_crowd_is_pinged(messages)
        checks.secrets_are_kept(move, modal, messages, self.screen, self.telltales)
        checks.the_thread_keeps_its_tag(messages, self.places[-2])
        checks.the_command_line_is_harmless(move, result, self.telltales)
        if refused:
            checks.nothing_changed(before, self.game, "a refusal")
        await checks.effects_explain_the_change(self.table, result._interaction.id)
        checks.no_board_is_left_over(self.screen, self.game)
        for channel in self.channels:
            await checks.the_board_is_true(self.table, channel, self.screen)

        self._keep_files(messages)
        self.tally.count(move.kind, refused)
        self.last = Outcome(
            result._interaction.id, move.member, messages, result if modal else None, refused, before
        )
        return self.last

    async def suggest(self, member, place, command, option, text, filled):
        self.story.append(f"    ({member.name} types {text!r} into {option} of /{command})"[:LONGEST_LINE])
        choices = await member.autocomplete(place, command, option, text, **filled)
        checks.nothing_went_wrong(self.table.env, self._log)
        checks.limits_are_kept([], choices=choices)
        if member.id not in self.telltales.insiders:
            checks.no_secret_is_in(choices, self.telltales, "a suggestion")
        self.tally.suggestions += 1
        return choices

    async def restart(self):
        self.story.append("The bot restarts")
        await self.table.restart()
        checks.nothing_changed(self.game, await take_snapshot(self.table), "a restart")
        self.tally.restarts += 1

    async def wait(self, minutes):
        self.story.append(f"{minutes} minutes pass")
        await self.table.env.advance_time(minutes * 60)

    def _keep_files(self, messages):
        """For anyone to send back later, so not those with a secret."""
        files = (file for message in messages for file in self.screen.files_on(message))
        self.values.files += [
            file for file in files if not self.telltales.marks(file.decode(errors="replace"))
        ]
