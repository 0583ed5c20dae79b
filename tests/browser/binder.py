"""A rehearsal of mybinder.org on loopback: its hosts, its proxy, its settings and its limits.

    with Binder(folder) as binder:
        tab = harness.Tab(chromebook, binder.link(pages.STUDENTS))

As there, a host launches a server that keeps nothing, and serves it from `hub.HOST`.
"""

import http.client
import itertools
import secrets
import select
import shutil
import socket
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import psutil

from dominatus_widgets import paths
from tests.browser import harness

MEMORY_CAP = 2 * 1024**3
REQUEST = "v2/gh/a-school/dominatus/HEAD"
REDIRECTOR = "binder.localhost"
HOSTS = (f"first.{REDIRECTOR}", f"second.{REDIRECTOR}")
# Appending to a setting, or updating one, makes it a lazy value.
_HOSTS_SETTINGS = """
c.ServerApp.extra_template_paths.append("/etc/jupyter/templates")
c.ServerApp.jinja_template_vars.update({"binder_url": "https://mybinder.org"})
"""


class Launch(harness.Server):
    """One student's server, started as Binder starts it."""

    def __init__(self, folder, redirector, cull, options, scripts):
        self.name, self.port = folder.name, harness.free_port()
        self.address = f"http://127.0.0.1:{self.port}/user/{self.name}"
        shutil.copytree(paths.LESSONS, folder / "lessons")
        (folder / ".etc").mkdir()
        (folder / ".etc" / "jupyter_notebook_config.py").write_text(_HOSTS_SETTINGS, "utf-8")
        command = [
            scripts / "jupyter-notebook",
            *("--ip=127.0.0.1", f"--port={self.port}", "--no-browser", "--allow-root"),
            f"--ServerApp.base_url=/user/{self.name}/",
            "--ServerApp.allow_origin=*",
            "--ServerApp.allow_remote_access=True",
            "--ServerApp.trust_xheaders=True",
            f"--MappingKernelManager.cull_idle_timeout={cull}",
            "--MappingKernelManager.cull_interval=1",
            "--MappingKernelManager.cull_connected=True",
            *options,
        ]
        self._start(
            folder,
            command,
            JUPYTER_CONFIG_PATH=str(folder / ".etc"),
            OMP_NUM_THREADS="1",
            BINDER_LAUNCH_HOST=redirector,
            BINDER_REQUEST=REQUEST,
            BINDER_PERSISTENT_REQUEST=REQUEST.replace("HEAD", "0" * 40),
        )
        # A hard cap, which its kernels inherit: a leak here has grown by 16 GB in one page.
        if psutil.LINUX:
            server = psutil.Process(self.process.pid)
            server.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            for warm in server.children():
                warm.rlimit(psutil.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))

    def memory(self):
        """The server's own bytes, and those of all that it has started."""
        server = psutil.Process(self.process.pid)
        started = 0
        for child in server.children(recursive=True):
            with suppress(psutil.Error):
                started += child.memory_info().rss
        return server.memory_info().rss, started


class Binder:
    """`options` go to each server, and `scripts` is the folder of the environment that runs it."""

    def __init__(self, folder, cull=600, options=(), scripts=Path(sys.executable).parent):
        self.cull, self.options, self.launches = cull, options, []
        # Called with each new server, before its page opens.
        self.prepare = lambda launch: None
        self._folder, self._scripts, self._hosts = Path(folder), scripts, itertools.cycle(HOSTS)
        self._proxy = ThreadingHTTPServer(("127.0.0.1", 0), _Proxy)
        self._proxy.binder, self.port = self, self._proxy.server_port
        threading.Thread(target=self._proxy.serve_forever, daemon=True).start()

    def link(self, page, host=HOSTS[0]):
        return f"http://{host}:{self.port}/{REQUEST}?urlpath={page}"

    def launch(self, host, page):
        """Start a server, and say where its page is. The redirector picks a new host each time."""
        host = next(self._hosts) if host == REDIRECTOR else host
        folder = self._folder / secrets.token_hex(3)
        redirector = f"http://{REDIRECTOR}:{self.port}/"
        launch = Launch(folder, redirector, self.cull, self.options, self._scripts)
        self.prepare(launch)
        self.launches.append(launch)
        joint = "&" if "?" in page else "?"
        return f"http://hub.{host}:{self.port}/user/{launch.name}/{page}{joint}token={launch.token}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._proxy.shutdown()
        self._proxy.server_close()
        for launch in self.launches:
            launch.stop()


class _Proxy(BaseHTTPRequestHandler):
    """Passes requests on with no login of its own, and holds a reply until it is whole."""

    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(OSError, http.client.HTTPException):  # Either end may go at any moment.
            super().handle()

    def do_GET(self):
        binder, url = self.server.binder, urlsplit(self.path)
        if url.path == f"/{REQUEST}":
            [page] = parse_qs(url.query)["urlpath"]
            place = binder.launch(self.headers["Host"].partition(":")[0], page)
            return self._reply(302, [("Location", place)])
        for launch in binder.launches:
            if url.path.startswith(f"/user/{launch.name}/") and launch.process.poll() is None:
                return (self._tunnel if "Upgrade" in self.headers else self._forward)(launch.port)
        self.close_connection = True
        self._reply(424, [], b"Binder inaccessible")

    do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

    def _forward(self, port):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server = http.client.HTTPConnection("127.0.0.1", port)
        try:
            server.request(self.command, self.path, body or None, dict(self.headers))
            reply = server.getresponse()
            self._reply(reply.status, reply.getheaders(), reply.read())
        finally:
            server.close()

    def _reply(self, status, headers, body=b""):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("transfer-encoding", "content-length"):
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _tunnel(self, port):
        self.close_connection = True
        head = [self.requestline, *(f"{name}: {value}" for name, value in self.headers.items())]
        with socket.create_connection(("127.0.0.1", port)) as server:
            server.sendall("\r\n".join([*head, "", ""]).encode("latin-1"))
            other = {server: self.connection, self.connection: server}
            while True:
                for source in select.select(other, [], [])[0]:
                    if not (data := source.recv(1 << 16)):
                        return
                    other[source].sendall(data)

    def log_message(self, *_):
        """The servers keep the logs."""
