"""The anywidget that shows a panel's HTML in the browser and sends back what the user does."""

import json
import zlib
from functools import cache
from pathlib import Path

import anywidget
import traitlets

from dominatus_widgets.serving.binder import Launch

_WIDGETS = Path(__file__).parent.parent

# The scripts and styles reach a page once, through the runtime. Each panel waits for them.
_MEETING = """
const meeting = (globalThis.dominatusMeeting ??= {});
meeting.ready ??= new Promise((resolve) => (meeting.resolve = resolve));
"""


def _joined(folder: str, pattern: str) -> str:
    files = sorted((_WIDGETS / folder).glob(pattern), key=lambda f: (f.stem != "base", f.name))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def _runtime() -> anywidget.AnyWidget:
    launch = Launch.running()
    binder = f"const binder = {json.dumps(launch and launch._asdict())};"

    class Runtime(anywidget.AnyWidget):
        _esm = _MEETING + binder + (_WIDGETS / "bundles" / "runtime.js").read_text(encoding="utf-8")
        _css = _joined("styles", "*.css") + _joined("../classroom/report", "report.css")

    return Runtime()


class Bridge(anywidget.AnyWidget):
    # Our styles lay it out. A Layout would be one more model to send and build, for each panel.
    layout = None
    _esm = _MEETING + "export default { render: async (view) => (await meeting.ready)(view) };"

    # JSON: the panel's HTML and what goes with it. Deflated, to keep each move small.
    view = traitlets.Unicode("{}").tag(
        sync=True, to_json=lambda text, _: memoryview(zlib.compress(text.encode("ascii")))
    )

    def __init__(self) -> None:
        _runtime()
        super().__init__()
