"""Draw the emojis in views/emojis and the demo's portraits: `uv run python -m tools.draw_pictures`.

Each emoji is light inside a dark outline, so it shows on either theme. A gauge fills as it worsens, and is
crossed out at the end, so it reads without colour.
"""

from collections.abc import Sequence
from math import cos, pi, sin
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from views.emojis import FREE_BOX, STUN_BOX, STUN_GAUGE, WOUND_BOX, WOUND_GAUGE

PROJECT = Path(__file__).parent.parent
SIZE, OVERSAMPLING = 128, 4
Colour = tuple[int, int, int]
Points = Sequence[tuple[float, float]]
INK, IVORY, GREY = (30, 31, 34), (250, 248, 240), (128, 132, 142)
RED, VIOLET = (218, 45, 52), (122, 84, 232)
ACROSS, DOWN = (28, 53, 100, 75), (53, 28, 75, 100)
SIGNS = {"fudge_plus": (ACROSS, DOWN), "fudge_blank": (), "fudge_minus": (ACROSS,)}
WOUND_COLOURS = (IVORY, (240, 150, 60), (235, 100, 45), RED, (170, 24, 40), (110, 12, 30))
STUN_COLOURS = (IVORY, (80, 170, 240), (70, 120, 240), VIOLET, (80, 44, 170))


class Canvas:
    """Its coordinates run from 0 to `SIZE`."""

    def __init__(self, background: Colour | None = None) -> None:
        fill = (*background, 255) if background else (*INK, 0)
        self.image = Image.new("RGBA", (SIZE * OVERSAMPLING,) * 2, fill)
        self._draw = ImageDraw.Draw(self.image)

    def box(self, box: Sequence[float], radius: int, colour: Colour) -> None:
        self._draw.rounded_rectangle(_scaled(box), radius * OVERSAMPLING, colour)

    def oval(self, box: Sequence[float], colour: Colour) -> None:
        self._draw.ellipse(_scaled(box), colour)

    def shape(self, points: Points, colour: Colour) -> None:
        self._draw.polygon([tuple(_scaled(point)) for point in points], colour)

    def cross(self, x: int, y: int, reach: int, colour: Colour) -> None:
        for slope in (reach, -reach):
            self._draw.line(_scaled((x - reach, y - slope, x + reach, y + slope)), colour, 12 * OVERSAMPLING)

    def save(self, path: Path) -> None:
        self.image.reduce(OVERSAMPLING).save(path, optimize=True)


def _scaled(numbers: Sequence[float]) -> list[float]:
    return [number * OVERSAMPLING for number in numbers]


def die(bars: Sequence[Sequence[int]]) -> Canvas:
    canvas = Canvas()
    canvas.box((4, 4, 124, 124), 26, INK)
    canvas.box((12, 12, 116, 116), 18, IVORY)
    for bar in bars:
        canvas.box(bar, 4, INK)
    return canvas


def drop() -> Points:
    angles = (pi * (-0.2 + 1.4 * step / 40) for step in range(41))
    return [(64, 10), *((64 + 38 * cos(angle), 80 + 38 * sin(angle)) for angle in angles)]


def star() -> Points:
    points = []
    for step in range(10):
        angle, reach = pi * (step / 5 - 0.5), 32 if step % 2 else 55
        points.append((64 + reach * cos(angle), 69 + reach * sin(angle)))
    return points


def gauge(outline: Points, colour: Colour, share: float, is_out: bool) -> Canvas:
    """An empty one is only a grey outline, so that those who are hurt stand out."""
    inside, canvas = Canvas(), Canvas()
    inside.shape(outline, IVORY)
    mask = inside.image.getchannel("A")
    rim = mask.filter(ImageFilter.MaxFilter(6 * OVERSAMPLING + 1))
    if not share:
        hollow = mask.filter(ImageFilter.MinFilter(2 * OVERSAMPLING + 1))
        canvas.image.paste(GREY, mask=ImageChops.subtract(rim, hollow))
        return canvas
    canvas.image.paste(IVORY, mask=rim.filter(ImageFilter.MaxFilter(3 * OVERSAMPLING + 1)))
    canvas.image.paste(INK, mask=rim)
    inside.box((0, 114 - 108 * share, SIZE, SIZE), 0, colour)
    canvas.image.paste(inside.image, mask=mask)
    if is_out:
        canvas.cross(64, 76, 17, IVORY)
    return canvas


def track_box(colour: Colour | None) -> Canvas:
    canvas = Canvas()
    canvas.box((14, 14, 114, 114), 16, colour or GREY)
    if colour:
        canvas.cross(64, 64, 24, IVORY)
    else:
        ImageDraw.Draw(canvas.image).rounded_rectangle(_scaled((24, 24, 104, 104)), 32, (*GREY, 0))
    return canvas


def emojis() -> dict[str, Canvas]:
    drawn = {name: die(bars) for name, bars in SIGNS.items()}
    for level, (name, share) in enumerate(zip(WOUND_GAUGE, (0, 0.2, 0.38, 0.58, 1, 1), strict=True)):
        drawn[name] = gauge(drop(), WOUND_COLOURS[level], share, is_out=level == 5)
    for level, (name, share) in enumerate(zip(STUN_GAUGE, (0, 0.3, 0.55, 1, 1), strict=True)):
        drawn[name] = gauge(star(), STUN_COLOURS[level], share, is_out=level == 4)
    return drawn | {FREE_BOX: track_box(None), WOUND_BOX: track_box(RED), STUN_BOX: track_box(VIOLET)}


def bust(background: Colour, coat: Colour, face: Colour) -> Canvas:
    canvas = Canvas(background)
    canvas.oval((14, 92, 114, 170), coat)
    canvas.oval((38, 34, 90, 98), face)
    return canvas


def with_eyes(canvas: Canvas, colour: Colour) -> Canvas:
    for left in (48, 70):
        canvas.oval((left, 61, left + 10, 69), colour)
    return canvas


def ember() -> Canvas:
    canvas = bust((70, 22, 40), (226, 72, 36), (240, 190, 150))
    flames = [
        (34, 62),
        (30, 26),
        (44, 36),
        (48, 8),
        (62, 26),
        (74, 4),
        (80, 30),
        (98, 18),
        (94, 62),
        (64, 44),
    ]
    canvas.shape(flames, (255, 160, 30))
    canvas.box((38, 56, 90, 74), 8, (170, 30, 30))
    return with_eyes(canvas, (255, 240, 170))


def basalt() -> Canvas:
    canvas = bust((40, 62, 58), (84, 88, 98), (128, 132, 142))
    canvas.shape([(34, 40), (52, 24), (86, 28), (96, 50), (90, 92), (66, 102), (38, 90)], (140, 145, 156))
    canvas.box((42, 52, 86, 59), 2, (70, 74, 84))
    canvas.box((52, 82, 78, 87), 2, (70, 74, 84))
    return with_eyes(canvas, (120, 235, 190))


def diver(background: Colour, metal: Colour, glow: Colour) -> Canvas:
    canvas = bust(background, (30, 48, 70), metal)
    canvas.oval((26, 22, 102, 102), metal)
    canvas.oval((38, 38, 90, 88), INK)
    return with_eyes(canvas, glow)


def portraits() -> dict[str, Canvas]:
    return {
        "ember": ember(),
        "basalt": basalt(),
        "undertow": diver((14, 84, 110), (206, 156, 62), (110, 230, 255)),
        "diver": diver((30, 60, 84), (130, 140, 150), IVORY),
    }


if __name__ == "__main__":
    for folder, canvases in (("views/emojis", emojis()), ("demo/portraits", portraits())):
        for name, canvas in canvases.items():
            canvas.save(PROJECT / folder / f"{name}.png")
