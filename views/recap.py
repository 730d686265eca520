"""The recap: a session's story, in a phone's screen or two."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from models.facts.fact import FELL
from rules import limits
from rules.character import CharacterRef
from rules.ladder import FAIR
from rules.text.sentences import counted, listed
from services.history.contests import Contest
from services.history.recap import GAP_SECONDS, PartyMember, Recap
from services.history.story import LEFT_EARLY, Battle, Feat, Reward, Story
from views.board import purse_words
from views.cards.contests import standing
from views.emojis import fudge_dice
from views.message import Message
from views.text import bold, clip, escape
from views.words.log import amount_words, condition_words

_MOST_BATTLES, _MOST_REWARDS, _MOST_HEROES, _MOST_NAMES = 5, 6, 8, 6
_LONGEST_NAME, _LONGEST_COMMENT = 32, 100


def recap_message(recap: Recap) -> Message:
    story = recap.story
    sections = {
        "⚔️ Fights": _battles(story.battles, recap.in_fight),
        "🏁 Contests": _latest([_contest(contest) for contest in story.contests.values()], _MOST_BATTLES),
        "🎲 The dice": list(_dice(story)),
        "🏆 Awards": _latest([_reward(reward) for reward in story.rewards], _MOST_REWARDS),
        "📈 Growth": _first([_growth(hero, traits) for hero, traits in story.growth.items()]),
    }
    lines = [] if any(sections.values()) else ["No fights, rolls or awards to tell of. Try /table log."]
    sections["🛡️ The party now"] = _first([_standing(hero) for hero in recap.party])
    for heading, section in sections.items():
        if section:
            lines += [f"### {heading}", *section]
    return Message(_title(recap.dates), lines, footer="\n".join(_omissions(recap)), laid_out=True)


def _title(dates: tuple[int, int] | None) -> str:
    """An evening goes by the day on which it began."""
    if dates is None:
        return "📖 The story so far"
    first, last = dates
    if last - first < GAP_SECONDS:
        return f"📖 The story of <t:{first}:D>"
    return f"📖 The story from <t:{first}:D> to <t:{last}:D>"


def _omissions(recap: Recap) -> Iterator[str]:
    if recap.cut_short:
        yield f"Cut short: a recap reads only the latest {limits.RECAP_EVENTS:,} events."
    if recap.story.is_partial:
        yield "Some of this was recorded by an older version of the bot, and only /table log tells it all."


def _latest(lines: list[str], most: int) -> list[str]:
    return [f"-# {len(lines) - most:,} earlier, then:", *lines[-most:]] if len(lines) > most else lines


def _first(lines: list[str]) -> list[str]:
    more = len(lines) - _MOST_HEROES
    return [*lines[:_MOST_HEROES], f"-# and {more:,} more"] if more > 0 else lines


def _name(name: str) -> str:
    return clip(name, _LONGEST_NAME)


def _cast(characters: Iterable[CharacterRef]) -> str:
    """As in "Rime and Goon ×3"."""
    groups: dict[str, list[str]] = {}
    for character in characters:
        groups.setdefault(character.group_or_name, []).append(character.name)
    names = []
    for group, members in groups.items():
        names.append(f"{_name(group)} ×{len(members)}" if len(members) > 1 else _name(members[0]))
    return listed(names, most=_MOST_NAMES)


def _contest(contest: Contest) -> str:
    against = f" against {_name(contest.rival)}" if contest.rival else ""
    return escape(f"{contest.trait}{against}, {counted(len(contest.rolls), 'roll')}: {standing(contest)}")


def _battles(battles: Sequence[Battle], in_fight: bool) -> list[str]:
    lines = [_battle(battle, in_fight and battle is battles[-1] and not battle.ended) for battle in battles]
    return _latest(lines, _MOST_BATTLES)


def _battle(battle: Battle, goes_on: bool) -> str:
    if goes_on:
        lead = f"Still fighting, in round {battle.rounds}" if battle.rounds else "Still fighting"
    else:
        lead = counted(battle.rounds, "round") if battle.rounds else "A skirmish"
    foes = ""
    if battle.foes:
        comma = "," if goes_on else ""
        foes = f"{comma} against {bold(_cast(battle.foes.values()))}"
    by_fate = battle.by_fate()
    fallen = by_fate.get(FELL, [])
    if fallen == [*battle.foes.values()] != [] and (battle.is_whole or not battle.rounds):
        return f"- {lead}{foes}, who {'fell' if len(fallen) == 1 else 'all fell'}."
    if not any(by_fate):
        return f"- {lead}{foes}. Nobody {'has fallen' if goes_on else 'fell'}."
    ends = (
        _end(characters, fate, goes_on)
        for fate, characters in sorted(by_fate.items(), key=lambda pair: not pair[0])
    )
    return " ".join([f"- {lead}{foes}.", *ends])


def _end(characters: Sequence[CharacterRef], fate: str, goes_on: bool) -> str:
    is_one = len(characters) == 1
    standing = "still stood"
    if goes_on:
        standing = "still stands" if is_one else "still stand"
    verbs = {FELL: "fell", LEFT_EARLY: "left the fight", "": standing}
    passive = f"{'was' if is_one else 'were'} {fate}"
    return escape(f"{_cast(characters)} {verbs.get(fate, passive)}.")


def _dice(story: Story) -> Iterator[str]:
    best, worst = story.best, story.worst
    if best and best.roll.total >= FAIR:
        yield f"- Best: {_feat(best)}"
    if best and worst and worst.roll.total < max(best.roll.total, FAIR):
        yield f"- Worst: {_feat(worst)}"
    if story.spent:
        yield f"- {_points_spent(story.spent)}"


def _feat(feat: Feat) -> str:
    roll = feat.roll
    dice = " ".join(fudge_dice(handful.faces) for handful in roll.dice)
    what = escape(f"{_name(feat.hero)}'s {_name(roll.trait) or 'roll'}")
    return f"{what}, {bold(feat.ladder.label(roll.total))} {dice}{_quote(feat.comment, _LONGEST_COMMENT)}"


def _quote(comment: str, most: int) -> str:
    return f" *“{escape(clip(' '.join(comment.split()), most))}”*" if comment else ""


def _points_spent(spent: Counter[str]) -> str:
    total = counted(spent.total(), "Fudge point")
    if len(spent) == 1:
        return f"{total} spent, by {escape(_name(next(iter(spent))))}"
    shares = (f"{points:,} by {_name(hero)}" for hero, points in spent.most_common())
    return f"{total} spent: {escape(listed(shares, most=_MOST_NAMES))}"


def _reward(reward: Reward) -> str:
    heroes = escape(listed(map(_name, reward.heroes), most=_MOST_NAMES))
    what = f"{'+' if reward.amount > 0 else '−'}{amount_words(reward.amount, reward.pool)}"
    if reward.is_refresh:
        what = f"{reward.pool} refreshed to {reward.amount}"
    return f"- {bold(what)} for {heroes}{_quote(reward.why, limits.ROLL_TEXT)}"


def _growth(hero: str, traits: dict[str, str]) -> str:
    raised = listed((f"{_name(trait)} to {level}" for trait, level in traits.items()), most=_MOST_NAMES)
    return f"- {bold(_name(hero))} raised {escape(raised)}"


def _standing(hero: PartyMember) -> str:
    return f"{bold(_name(hero.name))} is {condition_words(hero.condition)}\n-# {purse_words(hero.purse)}"
