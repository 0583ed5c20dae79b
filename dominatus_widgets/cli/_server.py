"""Serves the lessons on loopback, through the same Jupyter server that Binder and a hub use."""

import asyncio
import os
import secrets
import socket
import subprocess
import sys
import warnings
from importlib import import_module
from typing import Any

import click
from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from dominatus_widgets import paths, serving
from dominatus_widgets.cli.copy import report_copy
from dominatus_widgets.domineering.solver import loading
from dominatus_widgets.errors import InputError
from dominatus_widgets.serving import pages

_LOOPBACK = "127.0.0.1"
_PORTS = range(8866, 8966)


def serve(*, lab: bool, browser: bool, port: int | None) -> None:
    port = _free_port(port)
    home = paths.home().resolve()
    report_copy(home / "lessons")
    # Kernels start in other folders, and must use this environment's Python.
    os.environ.update(DOMINATUS_HOME=str(home), JUPYTER_PREFER_ENV_PATH="1")
    page, token = pages.LAB if lab else pages.STUDENTS, secrets.token_hex(24)

    config = Config()
    config.ServerApp.update(
        ip=_LOOPBACK,
        port=port,
        port_retries=0,
        root_dir=str(home),
        default_url=f"/{page}",
        open_browser=browser,
        allow_root=True,
        answer_yes=True,
        terminals_enabled=False,
        log_level="ERROR",
        jpserver_extensions={"voila.server_extension": True, serving.__name__: True},
    )
    config.IdentityProvider.token = token
    config.LabApp.update(news_url=None, extension_manager="readonly")
    config.ServerApp.tornado_settings = {"page_config_hook": _without_interruptions}
    config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    app = ServerApp.instance(config=config)
    # Importing Voilà turns on warnings about the libraries' own code, which would alarm a teacher.
    import_module("voila")
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        app.initialize(argv=[])

    address = f"http://{_LOOPBACK}:{port}"
    click.echo(f"Lessons:  {address}/{page}?token={token}")
    click.echo(f"Teachers: {address}/{pages.TEACHER}?token={token}")
    click.echo("Keep this window open. Press Ctrl+C to stop.")
    # The solver compiles once, while the first page is being read.
    command = [sys.executable, "-m", "dominatus_widgets.cli", "compile"]
    needed = loading.CAN_COMPILE and not loading.is_compiled()
    compiling = subprocess.Popen(command, stdout=subprocess.DEVNULL) if needed else None
    try:
        app.start()
    finally:
        if compiling:
            compiling.terminate()
        app.io_loop.run_sync(_drop_requests)


async def _drop_requests() -> None:
    """A page that is still loading holds a thread, which would keep Python from ending."""
    if pending := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in pending:
            task.cancel()
        await asyncio.wait(pending, timeout=5)


def _without_interruptions(_: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's page, with no offer of news and no check for a rebuild."""
    disabled = [*page.get("disabledExtensions", ()), "@jupyterlab/apputils-extension:announcements"]
    return {**page, "buildCheck": False, "disabledExtensions": disabled}


def _free_port(wanted: int | None) -> int:
    for port in [wanted] if wanted else _PORTS:
        try:
            socket.create_server((_LOOPBACK, port)).close()
        except OSError:
            continue
        return port
    busy = f"Port {wanted} is" if wanted else f"Ports {_PORTS[0]} to {_PORTS[-1]} are"
    raise InputError(f"{busy} in use or not allowed. Choose another with --port.")
