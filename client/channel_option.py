"""An option that names a place of play: a channel or thread in which commands can be given."""

from discord import AppCommandOptionType, ChannelType, app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread

from rules.errors import Refusal

Named = AppCommandChannel | AppCommandThread
_PLACES_OF_PLAY = (
    ChannelType.text,
    ChannelType.news,
    ChannelType.voice,
    ChannelType.stage_voice,
    ChannelType.public_thread,
    ChannelType.private_thread,
    ChannelType.news_thread,
)


class PlacesOfPlay(app_commands.Transformer):
    """Offers only those. Discord may submit any other, so a command calls `require_place_of_play` too."""

    @property
    def type(self) -> AppCommandOptionType:
        return AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return list(_PLACES_OF_PLAY)

    async def transform(self, interaction: object, value: Named, /) -> Named:
        return value


def require_place_of_play(channel: Named) -> None:
    if channel.type in (ChannelType.forum, ChannelType.media):
        raise Refusal(
            f"#{channel.name} is a forum, where each post is a table. Name one of its posts, "
            "or use /table forum in one to give new posts its GMs and rules."
        )
    if channel.type not in _PLACES_OF_PLAY:
        raise Refusal(f"Nobody can play in {channel.name} itself. Name a channel or a thread in it.")
