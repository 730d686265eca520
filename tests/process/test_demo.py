"""The first five minutes, in a browser. `phone.sees` asserts that a reply is in view."""

import re

import pytest
from playwright.sync_api import expect

from bot import create_bot
from tests.process.browser import CHROMIUM, PATIENCE, SCREEN, demo_page

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")
expect.set_options(timeout=PATIENCE)
SEEDED = ("tests.process.launch_demo", "harbour", "1")


def play_a_round_by_pressing(phone):
    phone.sees("Round 1")
    for advice, reply in [
        ("Diver 1", "Ember hits"),
        ("Doctor Undertow", "Basalt hits"),
        ("Foes attack", "attacks hit"),
    ]:
        expect(phone.page.locator("#advice")).to_contain_text(advice)
        expect(phone.page.locator(".advised")).to_have_text(advice)
        phone.press(advice, exact=True)
        phone.sees(reply)
    expect(phone.page.locator("#tours")).to_be_visible()


def follow_the_welcome(phone):
    phone.messages.locator(".command-mention", has_text="/roll").first.click()
    phone.page.locator(".command-ghost").click()
    phone.page.locator('.command-suggestion[data-value="what"]').click()
    expect(phone.page.locator(".command-context")).to_contain_text("Dodge, Good, 4dF+1")
    expect(phone.page.locator("#send-message")).to_be_in_viewport(ratio=1)
    phone.page.locator('input[data-option="what"]').fill("Dodge")
    phone.send()
    phone.sees("Ember · Dodge")
    phone.slash("attack", target="Doctor Undertow")
    phone.sees("Ada used /attack")
    phone.slash("status")
    phone.sees("Fudge points")
    for command, reply in [("table rules", "This table plays"), ("sheet list", "lent to @Ada")]:
        phone.slash(command)
        phone.sees(reply)
    phone.press("Doctor Undertow")  # on a board that has a private reply below it
    phone.sees("Ember hits Doctor Undertow")


def take_the_tours(phone):
    phone.tour("Build a hero")
    phone.sees("Build a character")
    phone.press("Random")
    phone.sees("Start over")
    phone.tour("Paste a sheet")
    expect(phone.page.locator("#modal-root textarea")).to_have_value(re.compile("Kestrel"))
    phone.submit()
    phone.sees("Please check")
    phone.tour("Roll in prose")
    phone.sees("deep water")
    expect(
        phone.messages.get_by_role("article").filter(has_text="deep water").get_by_alt_text("Portrait")
    ).to_be_visible()
    phone.tour("A chase")
    phone.sees("A lead of 3 wins")
    phone.tour("Be the GM")
    phone.sees("For GMs")


@pytest.mark.parametrize(("width", "height"), [(390, 844), (1280, 720)])
def test_a_visitor_is_led_through_the_demo_and_sees_every_reply(width, height):
    with demo_page(width, height, SEEDED) as phone:
        expect(phone.page.locator("#inspector-toggle")).to_be_hidden()
        play_a_round_by_pressing(phone)
        follow_the_welcome(phone)
        assert "<@" not in phone.messages.inner_text()
        take_the_tours(phone)


def test_each_help_page_and_the_set_up_page_fit_a_phone():
    with demo_page() as phone:
        phone.slash("sheet add", line="Ité: 1", who="Ember")  # so that FADAD's pages are offered too
        phone.view_as("GM")  # who has no hero, and so gets the most buttons
        phone.slash("help")
        heights = {}
        for _ in create_bot().help_pages:
            page = phone.shown()[-1]
            heights[page["text"]] = page["bottom"] - page["top"]
            phone.press("Next: ")
        assert len(heights) == len(create_bot().help_pages)
        phone.press("Set up")
        phone.choose("Add another foe", "Henchman")
        (page,) = (message for message in phone.shown() if "Henchman ×3" in message["text"])
        heights[page["text"]] = page["bottom"] - page["top"]
        assert {text: height for text, height in heights.items() if height > SCREEN} == {}


def test_a_select_that_is_drawn_again_forgets_its_last_choice():
    with demo_page(module=SEEDED) as phone:
        phone.slash("sheet new")
        phone.submit("Tolly\nDodge: Fair\nSwim: Excellent\nRide: Amazing")
        phone.choose("Which level is Excellent", "Great (+2)")
        phone.choose("Which level is Amazing", "Great (+2)")
        phone.sees("Ride: Great")

        phone.slash("status")
        for rolls in (1, 2):
            phone.choose("Roll a trait", "Swim")
            expect(phone.messages.get_by_text("Tolly · Swim")).to_have_count(rolls)

        phone.slash("sheet build")
        phone.press("Blank")
        phone.press("Gifts", exact=True)
        phone.choose("gift", "Ambidextrous")
        assert "Ambidextrous" in phone.shown()[-1]["text"]
        phone.choose("gift", "Remove Ambidextrous")
        assert "Ambidextrous" not in phone.shown()[-1]["text"]

        phone.press("Summary")
        phone.press("Powers", exact=True)
        for name in ("Acid Spray", "Fire Bolt"):
            phone.choose("Add a power", "Attack")
            phone.choose("Which attack power", name)
            expect(phone.messages.get_by_role("combobox").filter(has_text="Area: One target")).to_be_visible()
            phone.choose("Area", re.compile("rank 3"))
            phone.press("Done")
