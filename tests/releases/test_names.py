"""Every public name, argument, command and flag of each release still exists.

A release's fixture lists those that it added, as `module:name(required, optional=, *, keyword=)`.
It never changes.
"""

import inspect
import pkgutil
from pathlib import Path

import pytest

from dominatus_widgets.cli import main


def lines(pattern):
    files = sorted((Path(__file__).parent / "fixtures").glob(pattern))
    return [line for file in files for line in file.read_text().splitlines()]


LINES = lines("names-v*.txt")


def check(line):
    path, called, listed = line.removesuffix(")").partition("(")
    module, _, name = f"dominatus_widgets.{path}".partition(":")
    owner, _, member = name.partition(".")
    found = pkgutil.resolve_name(f"{module}:{owner}")
    if member and not called:
        fields = [vars(base).get("__annotations__", {}) for base in found.__mro__]
        assert hasattr(found, member) or any(member in names for names in fields)
    elif called:
        check_arguments(getattr(found, member) if member else found, listed.split(", "))


def check_arguments(function, listed):
    """An old call binds as before, by place or by name, with all of its arguments or the least."""
    signature = inspect.signature(function)
    before = ["self"] * ("self" in signature.parameters)
    star = next((at for at, name in enumerate(listed) if name.startswith("*")), len(listed))
    placed = [*before, *(name.rstrip("=") for name in listed[:star] if name)]
    named = {name.rstrip("="): None for name in listed[star + 1 :]}
    more = ["more"] * (star < len(listed) and listed[star] != "*")
    bound = signature.bind(*placed, *more, **named).arguments
    assert [bound.get(name) for name in placed] == placed
    required = [name for name in [*before, *listed] if name.isidentifier()]
    signature.bind(**dict.fromkeys(required))


@pytest.mark.parametrize("module", dict.fromkeys(line.partition(":")[0] for line in LINES))
def test_released_names_and_arguments_exist(module):
    broken = []
    for line in (line for line in LINES if line.startswith(f"{module}:")):
        try:
            check(line)
        except (AssertionError, AttributeError, ImportError, TypeError) as error:
            broken.append(f"{line}: {error}")
    assert broken == []


@pytest.mark.parametrize("line", lines("commands-v*.txt"))
def test_released_commands_and_flags_exist(line):
    command, flags = main, {word for word in line.split() if word.startswith("--")}
    for name in line.partition(" --")[0].split()[1:]:
        command = command.get_command(None, name)
    assert flags <= {flag for option in command.params for flag in option.opts}


@pytest.mark.parametrize(
    "now", [lambda b, a=0: 0, lambda a: 0, lambda a, b: 0, lambda a, c=0: 0, lambda a, b=0, *, c: 0]
)
def test_a_moved_dropped_renamed_or_newly_needed_argument_is_noticed(now):
    with pytest.raises((AssertionError, TypeError)):
        check_arguments(now, ["a", "b="])
