"""The server: what it gives out, and what happens when a kernel does not start."""

import json
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

import nbformat
from playwright.sync_api import expect

from dominatus_widgets.serving.kernels import socket_files
from tests.browser import harness

DIES_ONCE = """
import pathlib, runpy, sys
tried = pathlib.Path(sys.argv.pop(1))
if not tried.exists():
    tried.touch()
    sys.exit(1)
runpy.run_module("ipykernel_launcher", run_name="__main__")
"""


def test_a_kernel_needs_no_port_where_a_socket_file_will_do(visit, server):
    visit("00-start.ipynb")
    (kernel,) = server.api("kernels")
    runtime = server.home / ".JUPYTER_RUNTIME_DIR"
    connection = json.loads((runtime / f"kernel-{kernel['id']}.json").read_bytes())
    fits = hasattr(socket, "AF_UNIX") and len(str(runtime)) < 90
    assert connection["transport"] == "ipc" or not fits


def test_a_picture_in_the_folder_is_shown_only_with_the_token(visit, server):
    picture = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'
    (server.home / "lessons" / "our class.svg").write_text(picture, encoding="utf-8")
    with closing(HTTPConnection(server.address.removeprefix("http://"))) as stranger:
        stranger.request("GET", "/voila/files/lessons/our%20class.svg")
        assert stranger.getresponse().getheader("Location").startswith("/login")

    shown = 'from IPython.display import Markdown\nMarkdown("![Us](our%20class.svg)")'
    tab = visit(server.write("picture.ipynb", "w.TeacherBar()", shown))
    expect(tab.page.get_by_alt_text("Us")).to_have_js_property("naturalWidth", 7)


def test_mathjax_loads_only_for_a_page_with_a_formula(visit, server):
    tab = visit(server.write("plain.ipynb", "w.TeacherBar()"))
    tab.page.wait_for_function("window.MathJax?.Hub")
    assert tab.errors == []
    formula = 'from IPython.display import Math\nMath("x^2")'
    tab = visit(server.write("formula.ipynb", "w.TeacherBar()", formula), beside=tab)
    expect(tab.page.locator("mjx-container")).to_be_visible()
    assert tab.outside == []


def test_a_folder_too_deep_for_a_socket_file_leaves_tcp(tmp_path):
    deep = tmp_path / ("deep" * 25)
    deep.mkdir()
    assert socket_files(deep) == {}


def test_a_page_whose_kernel_dies_offers_to_try_again_and_the_server_stops(
    browser, tmp_path, monkeypatch
):
    kernel = tmp_path / "data" / "kernels" / "frail"
    kernel.mkdir(parents=True)
    argv = [sys.executable, "-c", DIES_ONCE, str(tmp_path / "tried"), "-f", "{connection_file}"]
    spec = {"argv": argv, "display_name": "Frail", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "data"))

    with harness.Server(tmp_path / "home") as server, harness.device(browser) as context:
        file = server.home / "lessons" / "00-start.ipynb"
        notebook = nbformat.read(file, 4)
        notebook.metadata.kernelspec.name = "frail"
        nbformat.write(notebook, file)
        page = context.new_page()
        page.goto(server.url(file.name), wait_until="commit")
        page.get_by_role("button", name="Try again").click(no_wait_after=True)
        expect(page.get_by_role("link", name="Play Domineering")).to_be_visible()
    assert server.process.returncode == 0
