"""Every command and every control, beside the floor, at a usual table in a fight and at ten times that.

The steps are the rows of the rights tests, which a test holds to the whole command tree and all controls.
"""

import json
import re
from contextlib import AsyncExitStack
from itertools import takewhile
from pathlib import Path
from statistics import median
from typing import Any

from bench.campaign import Filler, filling
from bench.places import new_table
from services.characters import new_npcs, ownership, sheets
from services.fights import fight_commands
from services.rolls import roll
from services.rolls.order import RollOrder
from tests.characters import GOON, IVY, RIME
from tests.play import rights
from tests.play.rights import Allowed, Choose, FillIn, Paste, Press, Row
from tests.play.test_rights import SHEETS, read_command
from tests.process.limits import walk
from tests.process.table import LiveTable
from tests.process.things import COMPONENT, MANAGER, MODAL_SUBMIT, Channel, Member, Reply, snowflake

GOAL = 20  # times the floor
_LUCKY_TRIES = 4  # some controls appear only after a hit
SIZES = ((1, 5, 2), (10, 8, 1))  # times the usual table, doublings of its first 17 events, and tries


class Trial:
    """A server of its own, with six heroes and twelve foes for each of `times`."""

    def __init__(self, table: LiveTable) -> None:
        self.table, self.discord = table, table.discord
        self.channel = self.place = Channel("table", guild=snowflake())
        self.members = {person: Member(person) for person in rights.PEOPLE} | {
            rights.GM: Member("gm", MANAGER)
        }
        self.shown = Reply(self.members[rights.GM], self.channel, None)

    async def fill(self, filler: Filler, times: int, doublings: int, in_a_fight: bool, row: Row) -> None:
        gm, owner, channel = self.members[rights.GM], self.members[rights.OWNER], self.channel
        await filler.do(owner, channel, sheets.register, rights.BLAZES_SHEET)
        for _ in range(16):
            await filler.do(owner, channel, roll.roll, RollOrder("Dodge"))
        await filler.double_history(channel, doublings)
        await filler.do(self.members[rights.PLAYER], channel, sheets.register, IVY)
        # A GM's panel lists their own hero first, however many foes there are.
        borrower = gm if rights.MORE in row.after_as_gm else self.members[rights.BORROWER]
        await filler.do(owner, channel, ownership.lend, int(borrower.id), None)
        await filler.do(gm, channel, new_npcs.add, "Rime", RIME, None, False, False)
        for number in range(6 * times - 2):
            await filler.hero(f"Hero {number}", channel)
        for someone, step in _first_additions(row):  # before the crowd, so that the panel lists them
            self.shown = await self.take(someone, step)
        for band in range(0 if _name(row) == "[endfight]" else times):  # which needs every foe down
            await filler.do(
                gm, channel, new_npcs.add, f"Thug{chr(97 + band)}", GOON, 11 + bool(band), False, False
            )
        if in_a_fight:
            await filler.do(gm, channel, fight_commands.start, None, None)
        await self.take(rights.GM, "/board" if in_a_fight else "/table rules")  # which loads the server

    async def seconds_for(self, row: Row, person: str) -> float:
        if row.at != "the table":
            guild, parent = self.channel.guild, self.channel if row.at == "a thread" else None
            if row.at == "a forum post":
                parent = Channel("forum", guild=guild, kind=15)
            self.place = Channel("elsewhere", parent, None if row.at == "a DM" else guild)
        for someone, step in row.given[len(_first_additions(row)) :]:
            self.shown = await self.take(someone, step)
        for someone, step in row.since:
            await self.take(someone, step)
        for step in row.after or row.after_as_gm:
            self.shown = await self.take(person, step)
        await self.table.settled()
        reply = await self.take(person, row.step)
        return (reply.seconds if reply.messages else reply.ack_seconds) or 0

    async def take(self, person: str, step: Any) -> Reply:
        member = self.members[person]
        if isinstance(step, Paste):
            reply = await self.discord.submit(self.shown, step.text)
        elif isinstance(step, FillIn):
            reply = await self._fill_in(member, step)
        elif isinstance(step, Press | Choose):
            reply = await self._press(member, step)
        else:
            command, typed = read_command(step)
            options = {name: await self._value(command, name, text) for name, text in typed.items()}
            reply = await self.discord.slash(member, self.place, command, **options)
        if any(map(_is_a_refusal, reply.messages)):
            raise LookupError(f"{step} was refused: {reply.text}")
        return reply

    async def _press(self, member: Member, step: Press | Choose) -> Reply:
        await self.table.settled()
        standing = [
            message for message in self.shown.messages if message["id"] in self.discord.messages.by_id
        ]
        for message in [*standing, *reversed(self.discord.standing(self.place))]:
            for control in walk(message["components"]):
                if (control.get("custom_id") or ":").split(":")[1] == step.kind and (
                    data := _data(control, step)
                ):
                    return await self.discord._interact(COMPONENT, member, self.place, data, message)
        raise LookupError(f"no {step} in: {self.shown.text}")

    async def _fill_in(self, member: Member, step: FillIn) -> Reply:
        assert self.shown.modal
        rows = []
        for name, value in step.values.items():
            filled = {"type": 3, "values": value} if isinstance(value, list) else {"type": 4, "value": value}
            rows.append({"type": 18, "component": filled | {"custom_id": name}})
        data = {"custom_id": self.shown.modal["custom_id"], "components": rows}
        return await self.discord._interact(MODAL_SUBMIT, member, self.place, data, self.shown.source)

    async def _value(self, command: str, name: str, text: str) -> Any:
        node = {"options": list(self.discord.commands.values())}
        for part in (*command.split(), name):
            node = next(option for option in node["options"] if option["name"] == part)
        match node["type"]:
            case 4 | 5:
                return json.loads(text.lower().removeprefix("+"))
            case 6 | 9:
                return self.members.get(text.removeprefix("@"), self.members[rights.PLAYER])
            case 7:
                return Channel("tavern", guild=self.channel.guild)
            case 11 if text == "table.json":
                return text, await self._export()
            case 11:
                return text, SHEETS[text].encode()
        return text

    async def _export(self) -> bytes:
        abroad, gm = Channel("abroad", guild=snowflake()), self.members[rights.GM]
        await self.table.register(self.members[rights.OWNER], "Spark", abroad)
        (file,) = (await self.table.do(gm, "table export", at=abroad)).files.values()
        return file


def _first_additions(row: Row) -> list[tuple[str, Any]]:
    if row.at != "the table" or len(row.given) < 2:
        return []
    return list(takewhile(lambda given: str(given[1]).startswith("/npc add"), row.given[:-1]))


def _data(control: dict[str, Any], step: Press | Choose) -> dict[str, Any] | None:
    data = {"custom_id": control["custom_id"], "component_type": control["type"]}
    if isinstance(step, Press):
        return data if step.label in control.get("label", "") else None
    values = [option["value"] for option in control.get("options", ()) if option["label"] == step.label]
    return data | {"values": values[:1]} if values else None


def _is_a_refusal(message: dict[str, Any]) -> bool:
    """A question is one too, but has its answers."""
    embeds = message["embeds"]
    is_a_warning = bool(embeds) and not embeds[0].get("title") and embeds[0].get("color") == 0xFAA61A
    return is_a_warning and not message["components"]


def _name(row: Row) -> str:
    return f"/{read_command(row.step)[0]}" if isinstance(row.step, str) else f"[{row.step.kind}]"


async def _seconds(
    table: LiveTable, filler: Filler, rows: list[Row], size: tuple[int, int, int]
) -> float | None:
    """The best time of the first of these rows that works: in a fight, if it can be in one."""
    times, doublings, tries = size
    reasons = []
    for row in rows:
        allowed = [person for person, right in row.rights.items() if isinstance(right, Allowed)]
        needs_none = any("/fight start" in str(step) for step in (row.step, *row.given))
        for in_a_fight in ([False] if needs_none else [True, False]) * _LUCKY_TRIES:
            try:
                taken = []
                for _ in range(tries):
                    trial = Trial(table)
                    await trial.fill(filler, times, doublings, in_a_fight, row)
                    taken.append(await trial.seconds_for(row, rights.GM if row.after_as_gm else allowed[0]))
                return min(taken)
            except (LookupError, AssertionError) as error:
                reasons.append(str(error))
    print(reasons[0][:200])
    return None


async def measure(only: str) -> None:
    by_name: dict[str, list[Row]] = {}
    for row in rights.ROWS:
        if any(isinstance(right, Allowed) for right in row.rights.values()) and re.search(only, _name(row)):
            by_name.setdefault(_name(row), []).append(row)
    async with AsyncExitStack() as running:
        floor = await running.enter_async_context(new_table(script=Path(__file__).with_name("floor.py")))
        table = await running.enter_async_context(new_table())
        for started in (floor, table):
            await running.enter_async_context(started)
        table.discord.answers.silence, table.discord.patience = table.settled, 3
        filler = await running.enter_async_context(filling(table))
        base = median([(await floor.do(floor.ann, "roll", what="Dodge")).seconds or 0 for _ in range(300)])
        print(f"floor: {base * 1000:.2f} ms. Times that (goal {GOAL}), at a usual table and at ten times it:")
        for name, rows in by_name.items():
            seconds = [await _seconds(table, filler, rows, size) for size in SIZES]
            print(*(f"{taken / base:6.1f}" if taken else "failed" for taken in seconds), name, flush=True)
