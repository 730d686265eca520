"""The attributes, skills, gifts and faults that a campaign offers."""

from dataclasses import astuple, dataclass

from rules.sheet import TraitKind, usual_kind
from rules.text.names import fold


@dataclass(frozen=True)
class CampaignLists:
    """An empty list stands for the usual one."""

    attributes: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()

    def over(self, usual: "CampaignLists") -> "CampaignLists":
        """With the usual lists in place of empty ones, less any name that is the other kind of trait here."""
        own = {fold(name) for name in self.attributes + self.skills}
        return CampaignLists(
            self.attributes or tuple(name for name in usual.attributes if fold(name) not in own),
            self.skills or tuple(name for name in usual.skills if fold(name) not in own),
            self.gifts or usual.gifts,
            self.faults or usual.faults,
        )

    def kind_of(self, trait: str) -> TraitKind:
        """Whether a trait is an attribute or a skill here, when its sheet doesn't say."""
        if fold(trait) in map(fold, self.attributes):
            return "attribute"
        return "skill" if fold(trait) in map(fold, self.skills) else usual_kind(trait)

    def as_texts(self) -> tuple[str, ...]:
        """What `read_lists` takes."""
        return tuple("\n".join(names) for names in astuple(self))
