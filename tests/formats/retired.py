"""The controls that releases posted and the bot no longer has. A press on one says that it is out of date."""

RETIRED = {"instead", "near", "default", "afterdice", "untrained"}


def is_retired(custom_id):
    is_a_panel_of_no_fight = custom_id == "fudge:panel"
    return is_a_panel_of_no_fight or (custom_id.startswith("fudge:") and custom_id.split(":")[1] in RETIRED)
