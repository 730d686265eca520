"""What the name of a piece of gear tells the rules. All are in lower case and without accents."""

GUNS = frozenset(
    {"pistol", "revolver", "handgun", "gun", "rifle", "carbine", "shotgun", "musket", "smg", "blaster"}
    | {"laser", "phaser", "derringer", "uzi", "crossbow"}
)
LAUNCHERS = GUNS | {"bow", "longbow", "shortbow", "sling", "blowgun"}
THROWN = frozenset({"throwing", "thrown", "shuriken", "dart", "javelin", "grenade", "boomerang"})
SHIELDS = frozenset({"shield", "buckler", "bouclier", "schild", "escudo"})
