"""Tries the JupyterHub configuration in docs/deployment.md, on loopback, with a small class.

Run `python -m tools.rehearse_hub`. It needs jupyterhub and configurable-http-proxy on the PATH.
"""

import re
import secrets
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from dominatus_widgets import records
from dominatus_widgets.live.protocol import PATH
from tests.browser import harness, live

MOVES = {"otter": "a1", "heron": "c3"}
TEACHER = "teacher"
OPENS = """(address) => new Promise((resolve) => Object.assign(new WebSocket(address), {
  onopen: () => resolve(true),
  onclose: () => resolve(false),
}))"""


def configuration(folder: Path, port: int, password: str) -> str:
    manual = (Path(__file__).parents[1] / "docs" / "deployment.md").read_text(encoding="utf-8")
    documented = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0]
    # The users are made up, so each gets a folder in place of an account.
    return f"""{documented}
c.JupyterHub.bind_url = "http://127.0.0.1:{port}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{harness.free_port()}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{harness.free_port()}"
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.Authenticator.allowed_users = { {*MOVES, TEACHER}!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {str(folder / "{username}")!r}
c.Spawner.args = [*c.Spawner.args, "--allow-root"]
c.Spawner.http_timeout = 120
"""


def sign_in(browser, address: str, user: str, password: str) -> harness.Tab:
    """It gives the page that the address leads to, on that user's own server."""
    device = harness.device(browser)
    page = device.new_page()
    page.goto(address)
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(f"/school/user/{user}/voila/"), timeout=180_000)
    page.wait_for_selector(".dm-content > *", state="attached")
    reached = page.url
    page.close()
    return harness.Tab(device, reached)


def hold_class(browser, hub: str, password: str) -> None:
    page = f"{hub}hub/user-redirect/voila/render/Dominatus/lessons/{live.PAGE}"
    teacher = sign_in(browser, page, TEACHER, password)
    live.start_class(teacher)
    link = teacher.page.locator("[data-class-link]").get_attribute("data-class-link")
    live.send_everyone(teacher, "Domineering")
    for user, move in MOVES.items():
        student = sign_in(browser, link, user, password)
        student.type("Your alias", user.title())
        live.arrives_at(student, "play-domineering.ipynb")
        student.board().tap(move)
        # Users share the hub's origin, but not its login.
        assert not student.page.evaluate(OPENS, f"ws{hub[4:]}user/{TEACHER}/{PATH}/teacher")
    harness.until(lambda: len(live.kept_work(teacher)) == len(MOVES))
    arrived = {str(record.content.moves[0]) for record in live.kept_work(teacher).values()}
    assert arrived == set(MOVES.values())
    # The documented start page, for one who comes with no link.
    student.page.goto(hub)
    student.page.get_by_role("link", name="Play Domineering").wait_for()
    print(f"{TEACHER}: a live class, and {len(arrived)} games from it")


def waiting_kernels(hub: int) -> int:
    """A kernel stays in Jupyter's runtime folder until it has a page."""
    processes = psutil.Process(hub).children(recursive=True)
    return sum(Path(each.as_dict(["cwd"])["cwd"] or "").name == "runtime" for each in processes)


def stop(hub: subprocess.Popen) -> None:
    """The test extra's `node` is a script that runs the real one. The hub ends only the script."""
    if hub.poll() is None:
        started = psutil.Process(hub.pid).children(recursive=True)
        hub.terminate()
        hub.wait()
        for left in psutil.wait_procs(started, timeout=5)[1]:
            left.kill()


def main() -> None:
    with tempfile.TemporaryDirectory() as name, harness.chromium() as browser:
        folder, port, password = Path(name), harness.free_port(), secrets.token_hex(16)
        text = configuration(folder, port, password)
        (folder / "jupyterhub_config.py").write_text(text, encoding="utf-8")
        log = folder / "hub.log"
        with log.open("wb") as file:
            hub = subprocess.Popen(["jupyterhub"], cwd=folder, stdout=file, stderr=file)
        try:
            while b"is now running" not in log.read_bytes():
                assert hub.poll() is None, log.read_text(encoding="utf-8")
                time.sleep(0.5)
            hold_class(browser, f"http://127.0.0.1:{port}/school/", password)
            harness.until(lambda: waiting_kernels(hub.pid) == len(MOVES) + 1)
            print("each user's server keeps a kernel warm")
        finally:
            stop(hub)
        for user, move in MOVES.items():
            home = folder / user / "Dominatus"
            [record] = map(records.read, (home / "games").iterdir())
            assert str(record.content.moves[0]) == move
            print(f"{user}: {len(list(home.glob('lessons/*.ipynb')))} notebooks, and one game")


if __name__ == "__main__":
    main()
