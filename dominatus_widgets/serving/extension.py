"""The settings of every server that has the lessons: the command's, Binder's and a hub's."""

from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.gateway.gateway_client import GatewayClient
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_escape, url_path_join
from tornado import web
from tornado.ioloop import IOLoop

from dominatus_widgets.serving.room import open_room
from dominatus_widgets.serving.sweeper import KernelSweeper
from dominatus_widgets.serving.warm import WarmKernels

_KEEP_COMPILED = f"{__package__}.templates.KeepCompiled"


def _link_jupyter_server_extension(app: ServerApp) -> None:
    # With jupyter_lsp, a list that the host has appended to doubles with each page, without end.
    # Turned off here, as a config file of ours could lose to its own.
    if language_server := app.extension_manager.extensions.get("jupyter_lsp"):
        language_server.enabled = False
    # The host's own choices stand.
    app.config.VoilaExporter.setdefault("preprocessors", [_KEEP_COMPILED])
    if not _host_manages_kernels(app):
        app.kernel_manager_class = WarmKernels


def _host_manages_kernels(app: ServerApp) -> bool:
    sections = ("ServerApp", *WarmKernels.section_names())
    named = any("kernel_manager_class" in app.config[section] for section in sections)
    return named or GatewayClient.instance(parent=app).gateway_enabled


def _load_jupyter_server_extension(app: ServerApp) -> None:
    # Extensions load by name, so this route comes before Voilà's own.
    files = url_path_join(app.base_url, "voila/files/(.*)")
    app.web_app.add_handlers(".*$", [(files, _FileForOwner)])
    open_room(app)
    KernelSweeper(parent=app).start(app.kernel_manager)
    if isinstance(app.kernel_manager, WarmKernels):
        IOLoop.current().add_callback(app.kernel_manager.keep_one_warm)
    # Their names hold a hash of their contents, yet Voilà has each page ask for them all again.
    kept = app.web_app.settings.setdefault("static_immutable_cache", [])
    kept.append(url_path_join(app.base_url, "voila/labextensions/"))


class _FileForOwner(JupyterHandler):
    """Voilà would give any image in the folder to anyone who can reach the port."""

    @web.authenticated
    def get(self, path: str) -> Any:
        self.redirect(url_path_join(self.base_url, "files", url_escape(path)))
