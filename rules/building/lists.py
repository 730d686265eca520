"""The attributes, skills, gifts and faults that a campaign offers."""

from dataclasses import dataclass

from rules.sheet import TraitKind, usual_kind
from rules.text.names import fold


@dataclass(frozen=True)
class CampaignLists:
    """An empty list stands for the usual one."""

    attributes: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    links: tuple[tuple[str, str], ...] = ()  # a skill, and the attribute that it is linked to

    def over(self, usual: "CampaignLists") -> "CampaignLists":
        """With the usual lists in place of empty ones, less any name that is the other kind of trait here."""
        own = {fold(name) for name in self.attributes + self.skills}
        return CampaignLists(
            self.attributes or tuple(name for name in usual.attributes if fold(name) not in own),
            self.skills or tuple(name for name in usual.skills if fold(name) not in own),
            self.gifts or usual.gifts,
            self.faults or usual.faults,
            self.links,
        )

    def kind_of(self, trait: str) -> TraitKind:
        """Whether a trait is an attribute or a skill here, when its sheet doesn't say."""
        if fold(trait) in map(fold, self.attributes):
            return "attribute"
        return "skill" if fold(trait) in map(fold, self.skills) else usual_kind(trait)

    def attribute_behind(self, skill: str) -> str | None:
        return next((attribute for name, attribute in self.links if fold(name) == fold(skill)), None)

    def as_texts(self) -> tuple[str, ...]:
        """What `read_lists` takes."""
        links = dict(self.links)
        skills = [f"{skill} ({links[skill]})" if skill in links else skill for skill in self.skills]
        return tuple("\n".join(names) for names in (self.attributes, skills, self.gifts, self.faults))


NO_LISTS = CampaignLists()
