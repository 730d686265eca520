"""What release 1.0 showed wrongly, and what is shown in its place. All else must read as it did."""

import json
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
}


def corrected(shown):
    text = json.dumps(shown, ensure_ascii=False)
    for wrong, right in _CORRECTED.items():
        text = text.replace(wrong, right)
    return json.loads(text)


def corrected_card(card):
    """A bought success has another title, and [Pick…] goes once its point is spent. An edit drops pings."""
    title, *lines = dropwhile(lambda line: line.startswith("<@"), card["lines"])
    if any("**success**, with a Fudge point" in line for line in lines) and " · " in title:
        title = f"{title.rpartition(': ')[0]}: success"
    is_spent = any("spends a Fudge point" in line for line in lines)
    buttons = [label for label in card["buttons"] if label != "Pick…" or not is_spent]
    return card | {"lines": [title, *lines], "buttons": buttons}
