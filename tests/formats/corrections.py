"""What release 1.0 showed wrongly, and what is shown in its place. All else must read as it did."""

import json
import re
from itertools import dropwhile

_CORRECTED = {
    # A roll that a point has won is titled as a success.
    '"Blaze · Dodge: Good (+1) · success"': '"Blaze · Dodge: success"',
    # The log shows each roll's final result, and a point as a line of its own.
    "1767402660:t> Blaze · Dodge: Good (+1) · failure": "1767402660:t> Blaze · Dodge: success",
    "Blaze · Dodge: Good (+1) · success · again, with a Fudge point": "Blaze spends a Fudge point to succeed",
    "1767402780:t> Ivy · Dodge: Good (+1) · tie": "1767402780:t> Ivy · Dodge: Great (+2) · success",
    "Ivy · Dodge: Great (+2) · success · again, with a Fudge point": "Ivy spends a Fudge point for +1",
    "1767409260:t> Blaze hits Ivy: Stunned, Scratch": "1767409260:t> Blaze hits Ivy: In Pain",
    "Blaze hits Ivy: In Pain · again, with a Fudge point": "Ivy spends a Fudge point to soften the blow",
    # A panel does more than attack.
    '"has been made"': '"has been done"',
    # The log tells each blow of several.
    "> 2 of 2 hit Blaze: Unconscious, Incapacitated": "> Goon 1 hits Blaze",
    "> Wren hits 2 of 2": "> Wren hits Thug 1",
}
_A_CLUB_ANSWERED_A_SHOT = (
    "point +1\nBrute's Club: **Fine (+1)**\nFine (+1)",
    "point +1\nBrute's Dodge: **Fine (+1)**\nFine (+1) untrained",
)
_FOOTER = "An NPC's numbers count too, but only GMs see them."
_DAMAGE = re.compile(
    r"^Damage \*\*\+(?P<potential>\d+)\*\*(?: \((?P<terms>.+)\))?.*\n(?P<pieces>(?:\d+ `.+\n)*)", re.M
)


def corrected(shown):
    text = json.dumps(shown, ensure_ascii=False)
    for wrong, right in _CORRECTED.items():
        text = text.replace(wrong, right)
    return json.loads(text)


def corrected_export(shown):
    """A member's export tells each event as the log does."""
    text = json.dumps(corrected(shown), ensure_ascii=False)
    text = text.replace('"2 of 2 hit Blaze: Unconscious, Incapacitated"', '"Goon 1 hits Blaze"')
    return json.loads(text.replace('"Wren hits 2 of 2"', '"Wren hits Thug 1"'))


def still_tells(line, released):
    """A line of the log may have gained words, such as a date and who did it, but has lost none."""
    words, released_words = (re.findall(r"[^\s~*:;·…]+", text) for text in (line, released))
    left = iter(words)
    return all(word in left for word in released_words) and ("~~" in line) == ("~~" in released)


def corrected_card(card):
    """A bought success has another title, and [Pick…] goes once its point is spent. An edit drops pings."""
    title, *lines = dropwhile(lambda line: line.startswith("<@"), card["lines"])
    if any("**success**, with a Fudge point" in line for line in lines) and " · " in title:
        title = f"{title.rpartition(': ')[0]}: success"
    is_spent = any("spends a Fudge point" in line for line in lines)
    buttons = [label for label in card["buttons"] if label != "Pick…" or not is_spent]
    text = "\n".join(line for line in lines if line != _FOOTER).replace(*_A_CLUB_ANSWERED_A_SHOT)
    return card | {"lines": [title, *_in_brief(_labelled(text)).splitlines()], "buttons": buttons}


def _labelled(text):
    """Every number in a sum says what it is, and so an attack that its damage names needs no other line."""
    text = re.sub(r"` ([+−]\d+)", r"` modifier \1", text)
    text = _with_damage_labelled(text)
    return re.sub(r"^Attack: (.+)\n(?=(?:.*\n)*.*Damage: \d+ \1)", "", text, flags=re.M)


def _with_damage_labelled(text):
    found = _DAMAGE.search(text)
    if not found:
        return text
    before, after = text[: found.start()], text[found.end() :]
    terms = found["terms"] or f"{found['potential']} {_attack_named_in(before)}"
    if pieces := re.findall(r"(`.+`) = (\d+)", found["pieces"]):
        rolled = sum(int(total) for _, total in pieces)
        damage = f"-# Damage: {terms} +\n{' + '.join(dice for dice, _ in pieces)} = **{rolled} rolled**\n"
        own, divide, rest = after.partition("\nDamage **")
        after = re.sub(rf"^{rolled} (?=[+−])", f"{rolled} rolled ", own, flags=re.M) + divide + rest
    else:
        damage, after = f"Damage: {terms}", re.sub(r"^\d+( = \d+)?", "", after)
        after = f" = {found['potential']}{after}" if found["terms"] and after.startswith(",") else after
    return _with_damage_labelled(before + damage + after)


def _attack_named_in(text):
    names = re.findall(r"^Attack: (.+)", text, re.M) or re.findall(r"^([\w ]+): \*\*", text, re.M)
    return "attack" if names[-1] == "Roll" else names[-1]


def _in_brief(text):
    """The table's card has a line for each attack of a group. It was the one that hid an NPC's sum."""
    if not re.search(r"^Damage \d+: ", text, re.M):
        return text
    *attacks, notes = text.split("\n\u200b\n")
    lines = [
        f"-# {attack.splitlines()[0]}{' · softened' if 'softened' in attack else ''}" for attack in attacks
    ]
    return "\n".join([*lines, notes])


def corrected_clearing(recording):
    """Imp had been taken out of the fight, and the release kept no note of who had fought."""
    changes = recording["changes"]
    characters = {name: change for name, change in changes["characters"].items() if name != "Imp"}
    return recording | {"changes": changes | {"characters": characters, "names": [*changes["names"], "Imp"]}}


def without_joining_line(button, answers):
    """The release told the table nothing of a new hero."""
    if button not in ("register", "register, for another", "retry, a new sheet"):
        return answers
    *others, last = answers
    (line,) = last["lines"]
    assert "joins the table" in line
    assert not last["private"]
    return others
