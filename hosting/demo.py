"""`fudgebot demo`."""

from hosting.maker import BotMaker
from rules.errors import Refusal
from settings import Settings


def demo(create_bot: BotMaker, open_browser: bool) -> None:
    try:
        from demo.table import run_demo
    except ModuleNotFoundError:
        raise Refusal(
            'The demo needs the extra "demo". In a clone, run: uv tool install --force ".[demo]"'
        ) from None
    run_demo(
        lambda url: create_bot(database_url=url, settings=Settings.model_construct(commands_per_minute=0)),
        open_browser,
    )
