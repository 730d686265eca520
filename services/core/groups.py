"""How a control names a whole group of NPCs: by the id of one of them, and a mark."""

_MARK = "+"


def group_key(member_id: str) -> str:
    return member_id + _MARK


def is_group_key(key: str) -> bool:
    return key.endswith(_MARK)


def member_id_in(key: str) -> str:
    """The key of one character is its id."""
    return key.removesuffix(_MARK)
