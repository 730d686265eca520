"""A member's own data: /privacy."""

from discord import app_commands
from discord.ext import commands

from client.discord_bot import Interaction
from client.options import anywhere
from client.reply import Response, respond, say
from client.routing import on
from rules.errors import Refusal
from services.core.caller import Caller
from services.game import Game
from services.history.reply import Reply
from services.privacy.export import gather
from views.controls.cards import EraseMyData
from views.message import Message
from views.privacy import erase_message, erased_message, event_in_words, holdings_message


@anywhere
class PrivacyCommands(commands.GroupCog, name="privacy", description="What the bot stores about you"):
    @app_commands.command(description="Get everything that is stored about you")
    async def export(self, interaction: Interaction) -> None:
        async def work(game: Game, caller: Caller) -> Reply[Message]:
            async with game.workers.room_for_a_file(caller):
                member_id, holdings = caller.member_id, await gather(game, caller, event_in_words)
                return Reply(private=await game.workers.run(member_id, holdings_message, member_id, holdings))

        await respond(interaction, work)

    @app_commands.command(description="Erase everything that is stored about you; asks first")
    async def delete(self, interaction: Interaction) -> None:
        await say(interaction, lambda: Reply(private=erase_message(interaction.user.id)))


@on(EraseMyData)
async def erase_my_data(interaction: Interaction, press: EraseMyData) -> None:
    async def work(game: Game, caller: Caller) -> Response:
        if caller.member_id != press.member:
            raise Refusal("That button is someone else's. Use /privacy delete for your own data.")
        return Reply(update=erased_message(await interaction.client.erasures.erase(caller)), saved=True)

    await respond(interaction, work)
