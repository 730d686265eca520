"""Draw the three faces in views/dice: `uv run python tools/draw_dice.py`.

A light die shows on a dark theme, and its dark outline on a light one. Only the sign tells the faces apart.
"""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parent.parent / "views" / "dice"
SIZE, OVERSAMPLING = 128, 4
INK, IVORY = (30, 31, 34), (250, 248, 240)
ACROSS, DOWN = (28, 53, 100, 75), (53, 28, 75, 100)
SIGNS = {"fudge_plus": (ACROSS, DOWN), "fudge_blank": (), "fudge_minus": (ACROSS,)}

Box = tuple[int, int, int, int]


def face(bars: tuple[Box, ...]) -> Image.Image:
    image = Image.new("RGBA", (SIZE * OVERSAMPLING, SIZE * OVERSAMPLING), (*INK, 0))
    shapes = [((4, 4, 124, 124), 26, INK), ((12, 12, 116, 116), 18, IVORY), *((bar, 4, INK) for bar in bars)]
    for box, radius, colour in shapes:
        corners = [edge * OVERSAMPLING for edge in box]
        ImageDraw.Draw(image).rounded_rectangle(corners, radius * OVERSAMPLING, colour)
    return image.reduce(OVERSAMPLING)


if __name__ == "__main__":
    for name, sign in SIGNS.items():
        face(sign).save(FOLDER / f"{name}.png", optimize=True)
