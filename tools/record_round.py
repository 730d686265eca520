"""Record the README's animation of one round: `uv run python -m tools.record_round docs/round.gif`."""

import asyncio
import io
import sys
from pathlib import Path

from PIL import Image

from tools.gallery import studio

_SIZE = {"width": 390, "height": 700}
_MILLISECONDS_A_FRAME = 2_600
_TAPS = [  # each with the dice that then fall
    ("Diver 1", "+000 0000 +0-+ 00+0"),
    ("Doctor Undertow", "++00 0-00 +000"),
    ("Foes attack", "+000 -000 +000 0000 0000 +000 0000"),
]


async def record(path: Path) -> None:
    async with studio() as demo:
        await demo.page.set_viewport_size(_SIZE)
        await demo.settle()
        shots = [await demo.page.screenshot()]
        for label, dice in _TAPS:
            await demo.press(label, dice)
            await demo.settle()
            shots.append(await demo.page.screenshot())
    first, *others = (Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots)
    first.save(path, save_all=True, append_images=others, duration=_MILLISECONDS_A_FRAME, loop=0)


if __name__ == "__main__":
    asyncio.run(record(Path(sys.argv[1])))
