"""The foes and creatures that come with the bot."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rules.dice import Dice
from rules.ladder import Ladder
from rules.names import fold
from rules.sheet import Sheet
from sheet_text.collection import read_use, split_collection
from sheet_text.reader import read_sheet
from sheet_text.vocabulary import Vocabulary

MARK = " (stock)"  # after a name, so that the plain name still means the GM's own


@dataclass(frozen=True)
class StockFoe:
    sheet: Sheet
    minion: bool


@cache
def stock_foes() -> dict[str, StockFoe]:
    """By the names that they are offered under."""
    foes = {}
    for part in split_collection(files(__package__).joinpath("stock.txt").read_text(encoding="utf-8")):
        use, text = read_use(part)
        sheet = read_sheet(text, Vocabulary(Ladder()), Dice(lambda sides: 1)).sheet
        foes[sheet.name + MARK] = StockFoe(sheet, use.minion)
    return foes


def is_stock_foe(sheet: Sheet) -> bool:
    foe = stock_foes().get(sheet.name + MARK)
    return foe is not None and foe.sheet == sheet


def is_stock_name(name: str) -> bool:
    return fold(name).endswith(MARK.strip())
