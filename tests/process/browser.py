"""The demo in Chromium at phone width unless told, driven as a person would drive it."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import sync_playwright

from tests.process.table import PROJECT

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE = 90_000  # milliseconds, so that a busy machine fails nothing
SCREEN = 624  # pixels of messages that Discord shows on a phone
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def demo_page(width=390, height=844, module=("bot", "demo", "--no-open")):
    command = [sys.executable, "-m", *module]
    with (
        subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, text=True) as demo,
        sync_playwright() as playwright,
    ):
        try:
            address = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(PATIENCE)
            errors = []
            page.on("pageerror", errors.append)
            page.goto(address)
            yield Phone(page)
            assert errors == []
        finally:
            demo.terminate()


class Phone:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("#channel-message-list")
        self._settle()

    def _settle(self):
        self.page.wait_for_timeout(50)
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    def view_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self._settle()

    def slash(self, command, **options):
        page = self.page
        page.locator("#channel-composer-input").fill(f"/{command}")
        page.get_by_role("option").filter(has=page.get_by_text(f"/{command}", exact=True)).first.click()
        for name, value in options.items():
            name = name.rstrip("_")
            box = page.locator(f'input[data-option="{name}"]')
            if not box.count():
                self._add_option(name)
            box.fill(str(value))
            self._settle()
            if value is True:
                page.locator('.command-suggestion[data-value="true"]').click()
        self.send()

    def send(self):
        for _ in range(10):  # the page ignores Send while a late autocomplete is under way
            self.page.locator("#send-message").click()
            self._settle()
            if not self.page.locator("input[data-option]").count():
                return

    def _add_option(self, name):
        offer = self.page.locator(f'.command-suggestion[data-value="{name}"]')
        for _ in range(PATIENCE // 1000):  # a late autocomplete may take the list of options away
            with suppress(PlaywrightTimeout):
                if not offer.is_visible():
                    self.page.locator(".command-ghost").click(timeout=1000)
                offer.click(timeout=1000)
                return

    def press(self, label, exact=False):
        self.messages.get_by_role("button", name=label, exact=exact).last.click()
        self._settle()

    def choose(self, placeholder, label):
        self.messages.get_by_role("combobox").filter(has_text=placeholder).last.click()
        self.page.get_by_role("option").filter(has=self.page.get_by_text(label, exact=True)).last.click()
        self._settle()

    def tour(self, label):
        self.page.locator("#tours").get_by_role("button", name=label).click()

    def sees(self, text):
        """Wait until the last message that says this is in view: whole, or from its top if it is too tall."""
        self.page.wait_for_function(
            """text => {
                const view = document.getElementById("channel-timeline").getBoundingClientRect();
                const said = [...document.querySelectorAll(".channel-message")]
                    .findLast(message => message.innerText.includes(text));
                if (!said || !window.simcordPreview.ready) return false;
                const {top, bottom, height} = said.getBoundingClientRect();
                const fits = height > view.height ? top <= view.top + 1 : bottom <= view.bottom + 1;
                return top >= view.top - 1 && fits;
            }""",
            arg=text,
        )

    def shown(self):
        """Each message that this viewer sees, oldest first: its text, and where it is."""
        return self.messages.evaluate(
            """list => [...list.querySelectorAll("article:not(.embed-card)")].map(message => ({
                text: message.innerText,
                top: message.getBoundingClientRect().top,
                bottom: message.getBoundingClientRect().bottom,
            }))"""
        )

    def submit(self, text=None):
        """The dialog that is open, with this in its first box."""
        if text is not None:
            self.page.locator("#modal-root").locator("textarea, input[type=text]").first.fill(text)
        self.page.locator("#modal-root").get_by_role("button", name="Submit").click()
        self._settle()
