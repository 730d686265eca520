"""Which of a sheet's pools come back with sleep, and which last."""

from rules.sheet import Sheet


def is_lasting(sheet: Sheet, pool: str) -> bool:
    """Whether what is spent from this pool stays spent, however long its owner sleeps."""
    return dict(sheet.lasting).get(pool, False)
