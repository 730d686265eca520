"""The foes and creatures that come with the bot."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from parsing.sheets.collection import read_use, split_collection
from parsing.sheets.reader import read_sheet
from parsing.sheets.vocabulary import Vocabulary
from rules.dice import Dice
from rules.ladder import Ladder
from rules.sheet import Sheet
from rules.text.names import fold

Genre = Literal["supers", "fantasy"]
BAND = 3  # minions who come together, where the GM gives no count
MARK = " (stock)"  # after a name, so that the plain name still means the GM's own


@dataclass(frozen=True)
class StockFoe:
    sheet: Sheet
    minion: bool
    genre: Genre


@cache
def stock_foes() -> dict[str, StockFoe]:
    """By the names that they are offered under."""
    foes = {}
    for genre in get_args(Genre):
        collection = files(__package__).joinpath(f"stock_{genre}.txt").read_text(encoding="utf-8")
        for part in split_collection(collection):
            use, text = read_use(part)
            sheet = read_sheet(text, Vocabulary(Ladder()), Dice(lambda sides: 1)).sheet
            foes[sheet.name + MARK] = StockFoe(sheet, use.minion, genre)
    return foes


def is_stock_foe(sheet: Sheet) -> bool:
    foe = stock_foes().get(sheet.name + MARK)
    return foe is not None and foe.sheet == sheet


def is_stock_name(name: str) -> bool:
    return fold(name).endswith(MARK.strip())
