"""The kernel that waits for the next page, on a real server. These need no browser."""

import json
import re
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import psutil
import pytest
from jupyter_server.serverapp import ServerApp
from traitlets.config import Config
from websockets.sync.client import connect

from dominatus_widgets.serving.extension import _host_manages_kernels
from tests.browser import harness

FOLDER = "Zoë's {room}"
# Jupyter asks only once a minute whether it has been idle for long enough.
HASTY = """
from jupyter_server.serverapp import ServerApp
from pathlib import Path
from tornado.ioloop import PeriodicCallback
app = ServerApp.instance()
app.initialize()
ask = PeriodicCallback(lambda: Path("class is over").exists() and app.shutdown_no_activity(), 100)
ask.start()
app.stop = lambda **how: (ask.stop(), ServerApp.stop(app, **how))
app.start()
"""
TELLS = """import json, os, sys
print("TOLD", json.dumps({
    "pid": os.getpid(),
    "query": os.environ["QUERY_STRING"],
    "folder": os.getcwd(),
    "loaded": "ipycanvas" in sys.modules,
    "left": hasattr(sys, "left_behind"),
}).encode().hex())
sys.left_behind = True"""


class IdleServer(harness.Server):
    def __init__(self, home):
        port = harness.free_port()
        self.address = f"http://127.0.0.1:{port}"
        options = ["--ip=127.0.0.1", f"--port={port}", "--allow-root"]
        options.append("--ServerApp.shutdown_no_activity_timeout=1")
        self._start(home, [sys.executable, "-c", HASTY, *options])

    def open(self, query):
        """What a page's cells find, and its kernel's id."""
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        url = self.url(quote(f"{FOLDER}/tells.ipynb"))
        with direct.open(f"{url}&{query}", timeout=60) as reply:
            page = ""
            for line in reply:
                page += line.decode()
                assert page.count("<script>window.voila_heartbeat()") < 4, "It has stalled."
        told = json.loads(bytes.fromhex(re.search(r"TOLD (\w+)", page)[1]))
        assert told["query"].endswith(f"&{query}") and not told["left"]
        assert (self.home / "lessons" / FOLDER).samefile(told["folder"])
        return told | {"id": re.search(r'kernelId = "(.+?)"', page)[1]}

    def connect(self, page):
        address = self.address.replace("http", "ws")
        with connect(f"{address}/api/kernels/{page['id']}/channels?token={self.token}", proxy=None):
            pass


def test_each_page_gets_an_unused_kernel_and_the_warm_one_holds_no_idle_server(tmp_path):
    (tmp_path / "lessons" / FOLDER).mkdir(parents=True)
    with IdleServer(tmp_path) as server:
        server.write(f"{FOLDER}/tells.ipynb", TELLS)
        warm = server.warm_kernel()
        assert server.api("status")["kernels"] == 0

        # JupyterLab's kernels are its own.
        lab = server.api("kernels", "POST")
        server.api(f"kernels/{lab['id']}", "DELETE")
        first = server.open("a=it%27s{1}")
        assert first["pid"] == warm.pid and first["loaded"]

        # The next starts only once this page has run its cells and connected.
        assert psutil.Process(server.process.pid).children() == [warm]
        server.connect(first)
        (dead := server.warm_kernel()).kill()
        harness.until(lambda: dead.status() == psutil.STATUS_ZOMBIE and dead.num_threads() == 1)
        with ThreadPoolExecutor() as tabs:
            pages = list(tabs.map(server.open, ["class=1", "class=2"]))
        assert len({page["pid"] for page in (first, *pages)}) == 3

        server.api(f"kernels/{first['id']}/restart", "POST")
        [again] = [k for k in server.kernels() if k.pid not in {page["pid"] for page in pages}]
        assert again.pid != warm.pid and again.cwd() == first["folder"]
        assert again.environ()["QUERY_STRING"] == first["query"]

        server.connect(first)
        server.end_kernels()
        last = server.warm_kernel()
        (tmp_path / "class is over").touch()
        assert server.process.wait(30) == 0
        assert "No kernels for" in server.log and "[E " not in server.log
        assert not last.is_running()
        assert list((tmp_path / ".JUPYTER_RUNTIME_DIR").glob("kernel-*")) == []


@pytest.mark.parametrize("section", ["ServerApp", "MappingKernelManager", "MultiKernelManager"])
def test_a_host_that_names_its_own_kernel_manager_keeps_it(section):
    own = "jupyter_server.services.kernels.kernelmanager.AsyncMappingKernelManager"
    assert _host_manages_kernels(ServerApp(config=Config({section: {"kernel_manager_class": own}})))
    assert not _host_manages_kernels(ServerApp())
