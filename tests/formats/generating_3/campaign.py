"""Playing a campaign, and noting the steps that are left for a later release to take."""

from collections import defaultdict
from copy import deepcopy
from random import Random

from tests.play.table import is_refusal
from tests.process.limits import walk

_MESSAGE_FIELDS = ("content", "embeds", "components", "flags", "interaction_metadata")


class Campaign:
    """Plays at one channel at a time, a minute between moves, and stops at any unexpected refusal.

    A move returns the messages that answered it. A control among them is named by its action, and by a
    part of its label or of the option to choose.
    """

    def __init__(self, world):
        self.world, self.scene, self.channel = world, None, None
        self.left = defaultdict(list)  # by scene, steps to take in order on a copy of the finished database
        self.messages = {}  # by id, those that the steps press
        self.posted = {}  # as keys, the id of every control that the bot has shown
        self._random = Random(3)

    async def do(self, by, command, /, dice="", asks=False, **options):
        self._load(dice)
        return await self._checked(await self.world.command(by, self.channel, command, **options), asks)

    async def press(self, by, answers, action, label="", dice=""):
        self._load(dice)
        message, custom_id, value = _find(answers, action, label)
        if value is None:
            return await self._checked(await self.world.press(by, message, custom_id))
        return await self._checked(await self.world.choose(by, message, custom_id, value))

    async def fill_in(self, by, asks=False, **values):
        return await self._checked(await self.world.fill_in(by, self.channel, values), asks)

    async def register(self, by, sheet, asks=False, **options):
        await self.do(by, "sheet new", **options)
        return await self.fill_in(by, asks, sheet=sheet)

    async def seat(self, **heroes):
        for member, name in heroes.items():
            await self.do(member, "sheet use", who=name)

    async def npc(self, name, stats, **options):
        return await self.do("gm", "npc add", name=name, stats=stats, **options)

    async def set(self, **settings):
        for setting, value in settings.items():
            await self.do("gm", "table set", setting=setting, value=value)

    def board(self):
        return [message for message in self.world.seen_in(self.channel) if message.is_board]

    def _load(self, dice):
        """After any given faces, each four dice cancel out, so that a scene's course is easy to foresee."""
        if isinstance(dice, str):
            dice += "".join("".join(self._random.sample("+-00", 4)) for _ in range(12))
        self.world.die.load(dice)

    async def _checked(self, answers, asks=False):
        await self.world.env.advance_time(60)
        parts = [part for answer in answers for part in walk(answer.stored.components)]
        if self.world.opened:
            parts.append(self.world.opened.modal)
        self.posted |= dict.fromkeys(part["custom_id"] for part in parts if "custom_id" in part)
        new = [answer for answer in answers if not answer.stored.edited_timestamp]
        assert any(is_refusal(answer, because="") for answer in new) == asks, answers
        return answers

    # `shows` is a name or other words that a member typed, which the answer must hold however it is worded.

    def leave(self, by, answers, action, label="", shows=None):
        message, custom_id, value = _find(answers, action, label)
        fields = {field: deepcopy(getattr(message.stored, field)) for field in _MESSAGE_FIELDS}
        assert self.messages.setdefault(str(message.id), fields) == fields, "it has changed since it was left"
        self._leave(by, message=message.id, control=custom_id, value=value, shows=shows)

    def leave_point(self, by, answers, label="Fudge"):
        self.leave(by, answers, "spend", label)

    def leave_command(self, by, command, /, shows=None, **options):
        """The options are text, and a member is `@name`."""
        self._leave(by, command=command, options=options, shows=shows)

    def leave_box(self, by, shows=None, **values):
        """The box that is open. The step that was left before must open one too."""
        self._leave(by, box=self.world.opened.modal, values=values, shows=shows)

    def _leave(self, by, **step):
        given = {key: value for key, value in step.items() if value is not None}
        self.left[self.scene].append({"by": by, "channel": self.channel, **given})


def action_of(custom_id):
    return custom_id.split(":")[1]


def _find(answers, action, label):
    """The message, the control's id and a select's value. A public message goes before a private one."""
    for message in sorted(answers, key=lambda answer: answer.private):
        for part in walk(message.stored.components):
            if "custom_id" in part and action_of(part["custom_id"]) == action and not part.get("disabled"):
                for offered in part.get("options", [part]):
                    if label in offered["label"]:
                        return message, part["custom_id"], offered.get("value")
    raise AssertionError(f"no {action} {label} on {answers}")
