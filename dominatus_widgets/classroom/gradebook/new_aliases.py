"""Makes up aliases that are easy to type, and that no child would mind."""

import random
from collections.abc import Collection

from dominatus_widgets.aliases import alias_key

_TRAITS = """Amber Bold Brave Bright Calm Clever Coral Cosmic Daring Eager Fair Frosty Gentle Glad
Golden Grand Happy Jade Jolly Keen Kind Lively Loyal Lucky Lunar Merry Mighty Nimble Noble Peppy
Proud Quick Rapid Ruby Silver Solar Steady Sunny Swift Wise"""
_ANIMALS = """Alpaca Badger Bison Bobcat Cheetah Cobra Condor Coyote Crane Dingo Dolphin Dragon
Eagle Elk Falcon Finch Fox Gazelle Gecko Hawk Heron Husky Iguana Jaguar Koala Leopard Lion Llama
Lynx Marlin Moose Narwhal Ocelot Orca Osprey Otter Owl Panda Panther Parrot Pelican Penguin Puffin
Puma Rabbit Raven Robin Salmon Shark Sparrow Swan Tiger Toucan Turtle Wolf Wombat Wren Zebra"""


def new_aliases(count: int, taken: Collection[str], rng: random.Random) -> list[str]:
    """None is `taken`, and no two share a word until every word of its kind has been used."""
    used, traits, animals = set(map(alias_key, taken)), _TRAITS.split(), _ANIMALS.split()
    rng.shuffle(traits)
    rng.shuffle(animals)
    made = (
        f"{traits[(at + shift) % len(traits)]} {animal}"
        for shift in range(len(traits))
        for at, animal in enumerate(animals)
    )
    return [alias for alias in made if alias_key(alias) not in used][:count]
