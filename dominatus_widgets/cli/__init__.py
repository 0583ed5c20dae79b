"""The `dominatus` command. Each module here that defines `command` is a subcommand."""

import io
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from dominatus_widgets.errors import InputError


class _Commands(click.Group):
    """Loads a subcommand only when it is asked for, so that each one starts fast."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A console that is not UTF-8 must not turn an alias into a crash.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            if error.filename is None:
                raise
            raise click.ClickException(f"Cannot use {error.filename}: {error.strerror}.") from error


@click.group(cls=_Commands, invoke_without_command=True)
@click.option("--lab", is_flag=True, help="Open the lessons in JupyterLab, with their code.")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option("--port", type=click.IntRange(1, 65535), help="Default: the first free from 8866.")
@click.version_option(package_name="dominatus-widgets")
@click.pass_context
def main(ctx: click.Context, lab: bool, no_browser: bool, port: int | None) -> None:
    """Serve the lessons on this computer only, or run one of the commands below."""
    if ctx.invoked_subcommand is None:
        # jsonschema would build this grammar, of 18 MB, for a format that no schema here has.
        sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
        from dominatus_widgets.cli._server import serve

        serve(lab=lab, browser=not no_browser, port=port)
