"""The effects that put tags on a character, change them and take them off."""

from collections.abc import Sequence
from dataclasses import replace

from rules.character import Character
from rules.condition import Condition, Tag
from rules.effects import Effect
from rules.stage import Stage
from rules.text.names import fold


def matching(condition: Condition, wanted: Sequence[Tag]) -> list[Tag]:
    """The tags on a condition that are these, even if an undo has left them with other numbers."""
    found = []
    for tag in wanted:
        if tag in condition.tags:
            found.append(tag)
        else:
            found += [other for other in condition.tags if _identity(other) == _identity(tag)]
    return found


def _identity(tag: Tag) -> tuple[object, ...]:
    return tag.kind, fold(tag.text), tag.source, tag.power, tag.thread


class AddTags(Effect, kind="add tags"):
    """Nobody has the same tag twice."""

    tags: tuple[Tag, ...]

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = character.condition.untagged(*self.tags)
        return replace(condition, tags=(*condition.tags, *self.tags))


class EndTags(Effect, kind="end tags"):
    tags: tuple[Tag, ...]

    def on(self, stage: Stage, character: Character) -> Condition:
        return character.condition.untagged(*matching(character.condition, self.tags))


class ChangeTags(Effect, kind="change tags"):
    """Each of `was` becomes its fellow in `now`, if it is there."""

    was: tuple[Tag, ...]
    now: tuple[Tag, ...]

    def on(self, stage: Stage, character: Character) -> Condition:
        condition, changed = character.condition, {}
        for old, new in zip(self.was, self.now, strict=True):
            for found in matching(condition, [old]):
                changed[found] = new
        return replace(condition, tags=tuple(changed.get(tag, tag) for tag in condition.tags))


class SetTags(Effect, kind="set tags"):
    """These take the place of all tags of one kind, such as a stance. With none, that kind ends."""

    of_kind: str
    tags: tuple[Tag, ...] = ()

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = character.condition.untagged(*character.condition.tags_of(self.of_kind))
        return replace(condition, tags=(*condition.tags, *self.tags))


class SetLabel(Effect, kind="set label"):
    """A label by hand. It takes the place of the one that it changes, and of its placer's own like it."""

    changed: tuple[Tag, ...]
    tags: tuple[Tag, ...]

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = character.condition
        replaced = matching(condition, self.changed)
        for new in self.tags:
            alike = (tag for tag in condition.tags if _identity(tag) == _identity(new))
            replaced += [tag for tag in alike if tag.placed_by == new.placed_by]
        condition = condition.untagged(*replaced)
        return replace(condition, tags=(*condition.tags, *self.tags))
