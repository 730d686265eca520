"""Comparing what a release recorded with what there is now, which may have gained but not lost."""


def cut_to(old, new):
    """`new` without the keys that later releases have added. A key that it lacks reads as None."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(value, new.get(key)) for key, value in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [cut_to(old_item, new_item) for old_item, new_item in zip(old, new, strict=True)]
    return new


def assert_holds(new, old, what):
    assert cut_to(old, new) == old, what


def content_of(export):
    return {key: value for key, value in export.items() if key not in ("checksum", "format")}


def merged(table, changes):
    if not (isinstance(table, dict) and isinstance(changes, dict)):
        return changes
    return table | {key: merged(table.get(key), change) for key, change in changes.items()}


def assert_can_still_be_sent(released_tree, current_tree):
    released = dict(_commands_and_options(released_tree.values()))
    current = dict(_commands_and_options(current_tree.values()))
    assert [name for name in released if name not in current] == []
    for name, old in released.items():
        assert current[name]["type"] == old["type"], name
        for places in ("contexts", "integration_types"):
            assert set(old.get(places) or []) <= set(current[name].get(places) or []), name
    for name, option in current.items():
        if option.get("required") and name.rpartition(" ")[0] in released:
            assert released.get(name, {}).get("required"), f"{name} is newly required"


def _commands_and_options(listed, path="/"):
    for node in listed:
        name = path + node["name"]
        yield name, node
        yield from _commands_and_options(node.get("options", []), f"{name} ")
