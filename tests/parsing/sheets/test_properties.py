"""What holds for any text and any sheet."""

from contextlib import suppress
from dataclasses import replace
from string import ascii_lowercase

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from parsing.dice import read_dice
from parsing.rolls import read_roll
from parsing.sheets.tokens.marks import MARKS
from parsing.values import Lexicon
from rules.errors import Refusal
from rules.ladder import WORDS
from rules.sheet import Activation, Power, Sheet, Shift, Trait
from rules.text.names import fold
from rules.text.power_words import ATTACKING, DEFENDING
from tests.parsing.sheets.reading import read, sheet_of, written

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=200, suppress_health_check=list(HealthCheck)
)

KEYWORDS = (
    *("Skills", "Attributes", "Gifts", "Gift", "Faults", "Powers", "Gear", "Note", "Background", "Name"),
    *("Attack", "Defense", "Sense", "Weapon", "Armor", "Movement", "Scale", "Default", "Pool", "Object"),
    *(
        "Defends with",
        "Fudge Points",
        "Offensive",
        "Level",
        "range",
        "ranged",
        "skill",
        "easy",
        "none",
        "and",
    ),
)
EFFECTS = (
    *("Vulnerable", "Immune to", "cold", "cold damage", "vs cold", "lowers", "lowers Strength 2"),
    *("3 rounds", "uses", "uses Axe", "lasting", "Shield"),
)
NAMES = ("Dodge", "Strength", "Axe", "Reté", "Eel Lore")
NUMBERS = ("+2", "-1", "0", "3")
PUNCTUATION = (*':,;|()[]"*#-+./\\', " - ", "...", "\t", "   ")

pieces = st.sampled_from(
    [*WORDS[2:6], *KEYWORDS, *EFFECTS, *NAMES, *NAMES, *NUMBERS, *PUNCTUATION, ":", ":", ","]
)
spaced = st.builds(str.__add__, st.sampled_from([" ", " ", ""]), pieces)
lines = st.lists(spaced, max_size=7).map("".join)
sheet_like = st.lists(lines, max_size=8).map("\n".join)

phrases = st.lists(pieces, min_size=1, max_size=3).map(lambda parts: " ".join(" ".join(parts).split()))
phrases = phrases.filter(lambda text: any(map(str.isalpha, text)))
remarks = st.just("") | phrases
levels = st.integers(-5, 8)
costs = st.none() | st.integers(0, 30)
traits = st.builds(
    Trait,
    phrases,
    levels,
    st.sampled_from(["attribute", "skill"]),
    st.sampled_from(["", "easy", "hard", "very hard"]),
    costs,
    remarks,
)
powers = st.builds(
    Power,
    st.sampled_from(["attack", "defense", "movement", "sense", "alteration", "psi", "weapon", "armor"]),
    phrases,
    level=st.none() | levels,
    bonus=st.none() | levels,
    marks=st.lists(st.sampled_from([*MARKS]), unique=True, max_size=2).map(tuple),
    skill=remarks,
    range=st.none() | levels,
    area=st.none() | levels,
    lethal_percent=st.none() | st.integers(0, 100),
    needs=st.none() | levels,
    activation=st.none() | st.builds(Activation, st.integers(0, 30), costs),
    faults=st.integers(0, 3),
    cost=costs,
    remark=remarks,
).filter(lambda power: (power.kind, power.level, power.bonus) != ("sense", None, None))  # that is a gift


def several(entries, key=None):
    return st.lists(entries, max_size=3, unique_by=key).map(tuple)


kinds = st.sampled_from(["cold", "holy water", "électricité", "bullets", "x-ray"])
shifted = st.sampled_from(["Strength", "Damage Capacity", "Scale", "Speed Scale", "Eel Lore", "Axe"])
shifts = st.builds(Shift, shifted, st.integers(-9, 9).filter(bool))


@st.composite
def with_effects(draw, power, pools):
    """All that a power of its kind can have."""
    power = replace(power, spends=draw(st.sampled_from(["", *pools])))
    if power.kind in DEFENDING:
        return replace(power, against=draw(several(kinds, str)))
    if power.kind not in ATTACKING:
        return power
    return replace(
        power,
        deals=draw(several(kinds, str)),
        shifts=draw(several(shifts, lambda shift: shift.trait)),
        rounds=draw(st.none() | st.integers(1, 100)),
    )


@st.composite
def with_pools_in_use(draw, sheet):
    pools = [name for name, _ in sheet.pools]
    marks = [(name, draw(st.none() | st.booleans())) for name in pools]
    return replace(
        sheet,
        powers=tuple(draw(with_effects(power, pools)) for power in sheet.powers),
        lasting=tuple(mark for mark in marks if mark[1] is not None),
    )


sheets = st.builds(
    Sheet,
    phrases.filter(lambda name: not {*",;"} & {*name}),
    several(traits, lambda trait: fold(trait.name)),
    several(powers, lambda power: fold(power.name).removesuffix("s")),  # namesakes are read as one
    several(phrases),
    several(phrases),
    strength_scale=levels,
    mass_scale=levels,
    speed_scale=levels,
    default=st.none() | levels,
    is_object=st.booleans(),
    defends_with=remarks,
    fudge_points=costs,
    pools=several(st.tuples(phrases, st.integers(0, 500)), lambda pool: fold(pool[0])),
    ite=costs,
    potential=costs,
    psionic_attribute=st.sampled_from(["", "Wisdom"]),
    scale_cost=costs,
    notes=several(phrases),
    vulnerable=several(st.tuples(kinds, st.integers(1, 9)), lambda entry: entry[0]),
    immune=several(kinds, str),
).flatmap(with_pools_in_use)


def reading_of(text):
    try:
        return read(text, name="Nobody")
    except Refusal:
        assume(False)


@settings(seeded, max_examples=seeded.max_examples // 2)
@given(sheets)
def test_any_sheet_reads_back_as_written(sheet):
    assert sheet_of(written(sheet)) == sheet


@seeded
@given(sheet_like)
def test_whatever_was_read_reads_back_as_written(text):
    sheet = reading_of(text).sheet
    assert sheet_of(written(sheet)) == sheet


@seeded
@given(st.text() | sheet_like, st.booleans())
def test_any_text_gives_a_sheet_or_a_refusal(text, named):
    with suppress(Refusal):
        assert sheet_of(text, name="Nobody", named=named).name.strip()


@seeded
@given(st.text() | st.text("0123456789dDfF%+- ٣²#") | lines)
def test_any_text_gives_dice_or_a_refusal(text):
    with suppress(Refusal):
        assert 1 <= sum(term.count for term in read_dice(text).terms) <= 100
    with suppress(Refusal):
        assert 1 <= read_roll(text, Lexicon()).times <= 25


@seeded
@given(st.lists(st.tuples(lines, st.none() | lines), max_size=8), st.booleans())
def test_no_line_is_lost(halves, named):
    """A word of its own is put in most lines, and must turn up in the sheet or in a doubt."""
    marked = {f"Zq{letter}x": pair for letter, pair in zip(ascii_lowercase, halves, strict=False)}
    text = "\n".join(
        left if right is None else f"{left} {word} {right}" for word, (left, right) in marked.items()
    )
    with suppress(Refusal):
        shown = repr(read(text, name="Nobody", named=named))
        assert [word for word in marked if word in text and word not in shown] == []
