"""Which servers are this process's, where several share the work."""

import discord


def is_ours(client: discord.AutoShardedClient, server_id: int) -> bool:
    shard_id = (server_id >> 22) % (client.shard_count or 1)
    return client.shard_ids is None or shard_id in client.shard_ids
