"""Three heroes against a villain and four goons, for four rounds, in a browser at phone width."""

import re

import pytest

from tests.process.browser import CHROMIUM, SCREEN, demo_page

SEED = "118"  # with which about half of the attacks hit, and nobody loses a turn
TARGETS = [
    {"Ada": "Rime", "Ben": "Goon 1", "Cy": "Goon 2"},
    {"Ada": "Rime", "Ben": "Goon 3", "Cy": "Goon 4"},
] * 2


@pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")
def test_four_rounds_take_sixteen_taps_and_six_screens():
    with demo_page(module=("tests.process.launch_demo", "crowd", SEED)) as phone:
        for targets in TARGETS:
            for viewer, label in [*targets.items(), ("GM", "Foes attack")]:
                phone.view_as(viewer)
                board = phone.shown()[-1]
                assert label in board["text"]
                assert board["bottom"] - board["top"] <= SCREEN
                phone.press(label, exact=True)
        for viewer in ("Ada", "Ben", "Cy", "GM"):  # each sees the same, so none has a private stub
            phone.view_as(viewer)
            _welcome, *cards, board = phone.shown()
            assert len(cards) == 16
        assert "Round 4 · the foes' turn" in board["text"]
        results = re.findall(r" (hits|misses) ", " ".join(card["text"] for card in cards))
        assert 0.4 <= results.count("hits") / len(results) <= 0.6
        assert board["bottom"] - cards[0]["top"] <= 6 * SCREEN
