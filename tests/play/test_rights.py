"""Five people try every row of rights.py."""

import json
import re
from copy import deepcopy

import pytest
from discord import AppCommandOptionType

from services.characters import new_npcs, ownership, sheets
from tests.characters import IVY, RIME
from tests.play.direct import change
from tests.play.rights import (
    BLAZES_SHEET,
    BORROWER,
    GM,
    NOT_OFFERED,
    OWNER,
    PEOPLE,
    PLAYER,
    ROWS,
    Allowed,
    Choose,
    FillIn,
    Paste,
    Press,
)
from tests.play.seen import Seen
from tests.play.table import Table, is_refusal
from views.controls.control import CONTROLS

SHEETS = {"blaze.txt": BLAZES_SHEET, "ivy.txt": IVY, "kit.txt": "Kit", "rime.txt": "Rime\nSwim: Good"}

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def empty(lasting_table):
    """Every trial has a server and members of its own, so one bot does for all."""
    yield lasting_table
    lasting_table.env.raise_errors()


def kinds_of_button():
    return set(CONTROLS)


def read_command(typed):
    """From "/rest for:8 hours" to "rest" and {"for": "8 hours"}."""
    command, *parts = re.split(r" ([a-z_]+):", typed.removeprefix("/"))
    return command, dict(zip(parts[::2], parts[1::2], strict=True))


def kind_of(custom_id):
    return re.split("[:~]", custom_id)[1]


class Trial:
    """A server of its own, set up for one row."""

    def __init__(self, empty, row):
        self.row = row
        self.table = table = Table(empty.env, empty.database_url, empty.die)
        members = (table.gm, table.ann, table.member("cy"), table.bo, table.member("di"))
        self.members = dict(zip(PEOPLE, members, strict=True))
        self.channel = table.channel  # None for a DM
        self.in_front_of = {}  # by person: the message whose button they will press, or their open box
        self.pressed = {}  # by person: the message that they last pressed

    async def set_up(self, people):
        table, row = self.table, self.row
        await self.bring_characters()
        self.channel = self.create_place(row.at)

        card = None
        for person, step in row.given:
            card = await self.take_for_granted(person, step)
        for person, step in row.since:
            await self.take_for_granted(person, step)

        if row.after_as_gm:
            await self.take_for_granted(GM, "/table gm who:@everyone")
        if isinstance(card, Seen) and card.is_board:
            card = table.board(self.channel)  # which follows every command
        for person in people:
            self.in_front_of[person] = card
            for step in row.after or row.after_as_gm:
                self.in_front_of[person] = await self.take(person, step)
        if row.after_as_gm:
            await self.take_for_granted(GM, "/table gm who:@everyone")

    async def bring_characters(self):
        """Straight through the game, as it is done some six hundred times. Rows try the commands for it."""
        table, members = self.table, self.members
        await change(table, members[OWNER], sheets.register, BLAZES_SHEET)
        await change(table, members[PLAYER], sheets.register, IVY)
        await change(table, members[OWNER], ownership.lend, members[BORROWER].id, None)
        await change(table, members[GM], new_npcs.add, "Rime", RIME, None, False, False)

    def create_place(self, place):
        table = self.table
        match place:
            case "a DM":
                return None
            case "the table":
                return table.channel
            case "another channel":
                return table.guild.create_text_channel("tavern")
            case "a thread":
                return table.thread()
            case "a forum post":
                return table.thread(table.guild.create_forum_channel("games"))
        raise ValueError(place)

    async def take(self, person, step):
        """Returns the reply, or the box that opened."""
        table, member, shown = self.table, self.members[person], self.in_front_of.get(person)
        in_a_dm = self.channel is None
        if isinstance(step, Paste):
            assert kind_of(shown.modal["custom_id"]) == step.kind
            return await table.paste(member, shown, step.text)
        if isinstance(step, FillIn):
            assert kind_of(shown.modal["custom_id"]) == step.kind
            return table.reply_to(await member.submit_modal(shown, step.values), self.pressed.get(person))
        if isinstance(step, Choose):
            assert kind_of(shown.select(step.question)["custom_id"]) == step.kind
            return await table.choose(member, shown, step.question, step.label)
        if isinstance(step, Press):
            assert kind_of(shown.button(step.label)["custom_id"]) == step.kind
            self.pressed[person] = shown
            return await self.press(member.user if in_a_dm else member, shown, step.label)
        command, typed = read_command(step)
        declared = table.commands()[command]
        options = {name: await self.read_option(declared[name], text) for name, text in typed.items()}
        if in_a_dm:
            result = await member.user.slash(command, **options)
        else:
            result = await table.open(member, command, at=self.channel, **options)
        return result if result.modal else table.reply_to(result)

    async def press(self, member, message, label):
        """Returns something new, so that a press which did nothing can't pass for an answer."""
        table = self.table
        before = deepcopy(message.raw)
        result = await table.click(member, message, label)
        if result.modal:
            return result
        reply = table.reply_to(result, pressed=message)
        assert reply is None or reply.id != message.id or reply.raw != before
        return reply

    async def take_for_granted(self, person, step):
        """A step of the set-up, which must not be refused."""
        reply = await self.take(person, step)
        assert not was_refused(reply), f"{step}: {reply}"
        return reply

    async def read_option(self, option, text):
        guild = self.table.guild
        match AppCommandOptionType(option["type"]):
            case AppCommandOptionType.integer:
                return int(text)
            case AppCommandOptionType.boolean:
                return text == "True"
            case AppCommandOptionType.user | AppCommandOptionType.mentionable:
                return guild.default_role if text == "@everyone" else self.members[text.removeprefix("@")]
            case AppCommandOptionType.channel:
                return guild.create_text_channel(text.removeprefix("#"))
            case AppCommandOptionType.attachment:
                content = await self.export_from_abroad() if text == "table.json" else SHEETS[text]
                return text, content.encode()
        return text

    async def export_from_abroad(self):
        abroad = Table(self.table.env, self.table.database_url, self.table.die)
        await abroad.register(abroad.guild.add_member(self.members[OWNER].user), "Spark")
        return json.dumps(await abroad.export())

    async def all_there_is_to_see(self):
        """The table, its log and its public messages, which a refusal must leave as they are."""
        table, channel = self.table, self.channel
        gm = self.members[self.row.witness]
        export = await table.do(gm, "table export", at=channel)
        log = await table.do(gm, "table log", at=channel)
        public = [as_posted(message) for message in table.messages(channel) if not message.private]
        return json.loads(export.file), log.text, public


def as_posted(message):
    """A refused select is redrawn: an edit that renumbers components and spells out unset flags."""

    def without_redrawing(part):
        if "type" not in part:
            return part
        return {key: value for key, value in part.items() if key != "id" and value is not False}

    posted = deepcopy(message.raw)
    posted["components"] = json.loads(json.dumps(posted.get("components")), object_hook=without_redrawing)
    posted.pop("edited_timestamp", None)
    return posted


def was_refused(reply):
    """For any reason at all. A private prompt that closes looks much the same, but is an edit."""
    return isinstance(reply, Seen) and is_refusal(reply, because="") and not reply.stored.edited_timestamp


def name_of(row):
    return row.step if isinstance(row.step, str) else f"{row.step.kind} {getattr(row.step, 'label', 'box')}"


async def check_refusals(trial, reasons):
    before = await trial.all_there_is_to_see()
    for person, reason in reasons.items():
        reply = await trial.take(person, trial.row.step)
        assert was_refused(reply), f"the {person} was allowed: {reply}"
        assert is_refusal(reply, because=reason), f"the {person} was told: {reply}"
    assert await trial.all_there_is_to_see() == before


async def check_answer(trial, person, answer):
    assert answer, "the row must say how it is answered"
    reply = await trial.take(person, trial.row.step)
    assert not was_refused(reply), f"the {person} was refused: {reply}"
    text = "gone" if reply is None else reply.text if isinstance(reply, Seen) else reply.modal["title"]
    assert answer in text, f"the {person} was answered: {text}"


@pytest.mark.parametrize("row", ROWS, ids=name_of)
async def test_each_person_is_allowed_or_told_why_not(empty, row):
    people = [person for person in PEOPLE if row.rights[person] is not NOT_OFFERED]
    allowed = [person for person in people if isinstance(row.rights[person], Allowed)]
    reasons = {person: row.rights[person] for person in people if person not in allowed}

    trial = Trial(empty, row)
    await trial.set_up(people)
    if reasons:
        await check_refusals(trial, reasons)
    for person in allowed:
        if person != allowed[0]:  # the one before may have changed the table
            trial = Trial(empty, row)
            await trial.set_up([person])
        await check_answer(trial, person, row.rights[person].answer or row.answer)


async def test_every_command_and_every_kind_of_button_has_a_row(empty):
    commands = {read_command(row.step)[0] for row in ROWS if isinstance(row.step, str)}
    assert commands == set(empty.commands())
    assert {row.step.kind for row in ROWS if not isinstance(row.step, str)} == kinds_of_button()
