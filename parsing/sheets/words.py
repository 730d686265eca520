"""The words that sheets are written in. Teach the reader a new one here; it needs no new code.

All are in lower case and without accents. `vocabulary` has the words that differ from table to table.
"""

from rules.sheet import PowerKind
from rules.text.gear_names import GUNS


def _set(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


# Headings, by the section that they open: English first, then French, German and Spanish.
HEADINGS = {
    "attribute": _set(
        """attributes attribute stats statistics characteristics
        attributs caracteristiques  eigenschaften attributen  atributos caracteristicas"""
    ),
    "skill": _set(
        """skills skill proficiencies languages spells
        competences competence langues  fertigkeiten fahigkeiten sprachen  habilidades destrezas idiomas"""
    ),
    "trait": _set("traits abilities  merkmale  rasgos"),
    "gift": _set(
        """gifts gift advantages advantage talents talent perks perk merits boons edges virtues strengths
        assets feats stunts pros
        dons don avantages atouts  gaben gabe vorteile vorteil vorzuge talente
        dones ventajas ventaja virtudes talentos"""
    ),
    "fault": _set(
        """faults fault flaws flaw disadvantages disadvantage weaknesses weakness drawbacks hindrances quirks
        limitations disads complications cons
        defauts defaut desavantages faiblesses failles
        fehler nachteile nachteil schwachen schwache makel macken
        defectos defecto desventajas desventaja debilidades limitaciones faltas fallos"""
    ),
    "power": _set("powers power superpowers super-powers  pouvoirs pouvoir  krafte superkrafte  poderes"),
    "attack": _set("attacks  attaques  angriffe  ataques"),
    "defense": _set("defenses defences  defensas"),
    "psi": _set("psionics"),
    "gear": _set(
        """gear equipment inventory possessions items belongings worn carried treasure
        equipement inventaire materiel  ausrustung inventar  equipo equipamiento inventario"""
    ),
    "weapon": _set("weapons arms  armes  waffen  armas"),
    "armor": _set("armor armour  armure armures  rustung  armadura armaduras"),
    "prose": _set(
        """notes note background description history backstory biography bio story personality appearance
        behavior behaviour tactics quote concept motivation goals occupation player hair eyes skin complexion
        alignment motto goal wounds contacts allies relationships identity
        historique apparence blessures  notizen hintergrund beschreibung aussehen wunden
        notas trasfondo descripcion apariencia heridas"""
    ),
}
PLURALS_WITHOUT_S = _set(
    """eigenschaften attributen fertigkeiten fahigkeiten sprachen merkmale gaben vorteile vorzuge talente
    fehler nachteile schwachen makel macken krafte superkrafte angriffe waffen"""
)
HEADINGS_IF_ALONE = {"weapon": "weapon", "attack": "attack", "defense": "defense", "defence": "defense"}
NEVER_TRAITS = _set("note gift fault hair eyes skin complexion alignment")  # not even `Hair: Fair`
HEADINGS_OR_GIFTS = _set("contacts allies languages spells appearance")
HEADINGS_OR_SKILLS = _set(
    "history story tactics languages spells armor armour appearance contacts weapons attack defense defence"
)
# Those that are still known for headings when a web page has run them into the text around them.
RUN_ON_HEADINGS = _set(
    """attributes skills gifts faults flaws advantages disadvantages powers equipment weapons attacks
    attributs competences dons defauts eigenschaften fertigkeiten gaben atributos habilidades dones"""
)
SUPERNORMAL = _set("supernormal supernatural surnaturels sobrenaturales ubernaturliche")
# `Language, French: Good` is one skill, where `Climb, Swim: Good` is two.
GROUPS_OF_SKILLS = _set("language languages lore knowledge craft science telepathy weapon magic pilot ride")

# Titles of a table's columns.
NAME_TITLES = ("name", "trait", "traits", "skill", "skills", "attribute", "attributes", "stat", "stats")
LEVEL_TITLES = ("level", "rating", "rank", "value", "score", "bonus", "factor", "modifier")
COLUMN_TITLES = {*NAME_TITLES, *LEVEL_TITLES} | _set(
    """field item key entry type kind category group difficulty cost points notes note comment comments
    remarks description mod weapon weapons damage effect gift gifts fault faults flaw
    advantage"""
)

NAME_LABELS = ("character's name", "character name", "name", "character", "hero", "nom", "nombre")
# What describes a character, and is never a trait: `Race: Elf`.
OTHER_LABELS = _set(
    """player race species class profession campaign game location concept age gender sex height weight
    nationality homeland"""
)
POWER_WORDS: dict[str, PowerKind] = {
    "attack": "attack",
    "defense": "defense",
    "defence": "defense",
    "movement": "movement",
    "sense": "sense",
    "alteration": "alteration",
    "psi": "psi",
    "weapon": "weapon",
    "armor": "armor",
    "armour": "armor",
    "shield": "armor",
}

RESERVED_POOLS = _set("fudge fudge_points ep psp ite")  # the bot keeps these, so no line may declare one
VULNERABLE = _set("vulnerable vulnerability vulnerabilities")
IMMUNE = _set("immune immunity immunities")

# Level words that are not on the ladder. Each is asked about, with this level offered first.
OTHER_LEVELS = {
    -4: _set("abysmal"),
    -3: _set("awful dreadful horrible pathetic very_poor execrable lamentable miserabel pesimo"),
    -2: _set("bad weak feeble lousy mauvais schlecht armselig malo pobre"),
    -1: _set("below_average subpar inferior massig mittelmassig unterdurchschnittlich"),
    0: _set("average ok okay normal adequate decent moyen passable correct durchschnittlich regular"),
    1: _set("above_average competent skilled bon bonne gut bueno buena"),
    2: _set("very_good excellent expert tres_bon sehr_gut grossartig muy_bueno grande excelente"),
    3: _set("fantastic amazing outstanding exceptional master superbe ausgezeichnet hervorragend soberbio"),
    4: _set("epic heroic awesome superhuman mythic legendaire legendar legendario"),
}

# Attributes that the rules look for by name.
SHORT_FOR = {
    "str": "Strength",
    "dex": "Dexterity",
    "agi": "Agility",
    "wil": "Will",
    "dc": "Damage Capacity",
    "dam cap": "Damage Capacity",
    "dmg cap": "Damage Capacity",
}
SHORT_FOR_UNLESS_A_SKILL = {
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
    "per": "Perception",
    "ref": "Reflexes",
    "end": "Endurance",
    "spd": "Speed",
}
OTHER_NAMES_FOR = {
    "Strength": _set("force starke kraft fuerza might brawn muscle"),
    "Damage Capacity": _set("damage_resistance schadenskapazitat"),
}

# A power's remark that is one of these was probably meant as its kind of damage.
COMMON_KINDS = _set(
    "fire heat cold ice frost water acid poison electric electricity lightning sonic radiation"
)

# What a name tells of a power or a piece of gear.
ARMOUR = _set(
    """armor armour mail chainmail chain_shirt hauberk brigandine gambeson cuirass breastplate plate platemail
    shield buckler vest helm helmet kevlar leather leathers jacket hide armure bouclier rustung schild
    armadura escudo"""
)
DEFENCES = _set(
    "armor armour shield field forcefield skin hide scales shell barrier invulnerability resistance"
)
MOVEMENT = _set(
    """fly flies flying flight wings speed run running swim swimming leap leaping jump jumping teleport
    teleportation teleporting tunnel tunneling tunnelling"""
)
WEAPONS = GUNS | _set(
    """sword longsword shortsword broadsword greatsword blade sabre saber rapier cutlass scimitar falchion
    katana claymore machete dagger knife dirk stiletto axe ax battleaxe hatchet mace club cudgel truncheon
    baton bat hammer warhammer maul flail morningstar staff quarterstaff spear pike lance halberd glaive
    trident javelin bow longbow shortbow sling whip bayonet scythe sickle grenade knuckles"""
)
# For a weapon with one of these in its name, the skills that are likeliest to be its own.
SKILLS_FOR = {
    GUNS: _set("guns firearms shoot shooting marksmanship pistols rifles ranged"),
    _set("bow longbow shortbow crossbow sling"): _set("archery bows shoot shooting missile ranged"),
    WEAPONS - GUNS: _set("melee fencing swordplay swords blades fighting combat weapon weapons"),
    _set("claws claw bite fangs fist fists kick punch"): _set("brawling unarmed fighting melee combat"),
}
DEFENDING_SKILLS = _set(
    "dodge dodging evade evasion parry shield defense defence reflexes acrobatics athletics speed esquive "
    "ausweichen esquivar agilite agilidad fighting melee combat brawling"
)

# Words that make a sentence of it: "her cooking is good", "good with children".
PROSE = _set(
    "is are was were be been very so too has have looks feels he she they it i his her my not but quite "
    "pretty really"
)
JOINERS = _set("with at to in for of as and or a an the on when if against enough by")
NUMBER_WORDS = _set("no one two three four five six seven eight nine ten")
# Figures that sheets print beside their traits, which are no levels.
TALLIES = _set(
    """scratch scratched hurt very_hurt incapacitated near_death wounds total age height weight level ep xp
    experience experience_points injury penalty"""
)


# Notes that the game looks for.
MARKING_NOTES = _set("hidden minion undead")
