"""Autocomplete. Each function offers only what its caller may see.

One whose labels say more than their values declares their forms, so that a submitted label can be read back.
"""

from services.suggest.choices import MOST_CHOICES, among, one_of, unlabelled
from services.suggest.gm_options import (
    amounts,
    cures,
    encounters,
    library_entries,
    npcs_to_add,
    setting_values,
    settings,
    tags,
    ways_to_rest,
)
from services.suggest.names import (
    any_several,
    anyone,
    heroes,
    npc,
    npcs,
    own,
    playable,
    playable_several,
    taggable,
    targets,
)
from services.suggest.sheets import (
    attacks,
    defences,
    levels,
    opponents,
    pools,
    rollable,
    sheet_for,
    switches,
    table_traits,
    traits,
    traits_to_set,
)

__all__ = [
    "MOST_CHOICES",
    "among",
    "amounts",
    "any_several",
    "anyone",
    "attacks",
    "cures",
    "defences",
    "encounters",
    "heroes",
    "levels",
    "library_entries",
    "npc",
    "npcs",
    "npcs_to_add",
    "one_of",
    "opponents",
    "own",
    "playable",
    "playable_several",
    "pools",
    "rollable",
    "setting_values",
    "settings",
    "sheet_for",
    "switches",
    "table_traits",
    "taggable",
    "tags",
    "targets",
    "traits",
    "traits_to_set",
    "unlabelled",
    "ways_to_rest",
]
