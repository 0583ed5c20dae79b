"""A page's kernel. It starts before it has a page, and is later told the address and the folder."""

import asyncio
import json
from contextlib import suppress
from itertools import pairwise
from queue import Empty
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.session import Session

from dominatus_widgets.serving.kernels import KernelManager

# A page cannot use the debugger, which ipykernel loads wherever it can.
_NO_DEBUGGER = (
    "import runpy, sys; sys.modules['debugpy'] = None; "
    "runpy.run_module(sys.argv.pop(1), run_name='__main__', alter_sys=True)"
)
_PRELOAD = "from dominatus_widgets.widgets.base.preloading import preload; preload()"
_ENTER = "import json, os; os.environ.update(json.loads({!r})); os.chdir({!r})"


class EarlyKernel(KernelManager):
    ready_for_cells: asyncio.Task[None]

    async def start_early(self, **options: Any) -> None:
        self._first_env, self.client_factory = options["env"], _Client
        # A student's work is no business of IPython's history file.
        await super().start_kernel(extra_arguments=["--HistoryManager.enabled=False"], **options)
        self.stop_restarter()
        self._warming = asyncio.create_task(self._warm())

    async def start_kernel(self, *, env: dict[str, str], cwd: str, **_: Any) -> None:  # type: ignore[override]
        """The server calls this for the page, which it begins to send without waiting."""
        self.serves_a_page, self._folder = True, cwd
        news = dict(env.items() - self._first_env.items())
        self.update_env(env=news)
        self.start_restarter()
        self.ready_for_cells = asyncio.create_task(self._enter(news))

    async def restart_kernel(self, *args: Any, **options: Any) -> Any:  # type: ignore[override]
        return await super().restart_kernel(*args, cwd=self._folder, **options)

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        command = super().format_kernel_cmd(extra_arguments)
        if ("-m", "ipykernel_launcher") in pairwise(command):
            at = command.index("ipykernel_launcher")
            command[at - 1 : at] = "-c", _NO_DEBUGGER
        return command

    async def _warm(self) -> None:
        await self._run("")
        # A page that is already waiting loads only what it needs.
        if not self.serves_a_page:
            await self._run(_PRELOAD)

    async def _enter(self, news: dict[str, str]) -> None:
        await self._warming
        await self._run(_ENTER.format(json.dumps(news), self._folder))

    async def _run(self, code: str) -> None:
        """Run code that leaves no names behind, and wait until it is done or the kernel is dead."""
        # With the manager's own session, its replies could go to Voilà's client.
        client: Any = self.client(session=Session(parent=self, key=self.session.key))
        try:
            client.execute(f"exec({code!r}, {{}})", silent=True, stop_on_error=False)
            while await self.is_alive():
                with suppress(Empty):
                    reply = (await client.get_shell_msg(timeout=0.2))["content"]
                    if reply["status"] != "ok":
                        self.log.warning("A kernel could not get ready: %s", reply.get("evalue"))
                    return
        finally:
            client.stop_channels()


class _Client(AsyncKernelClient):
    """What Voilà runs the cells through."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        assert isinstance(self.parent, EarlyKernel)
        async with asyncio.timeout(timeout):
            await self.parent.ready_for_cells
            # Once anything is heard, no output will be missed. Jupyter's own wait adds 0.2 s.
            while await self.is_alive():
                self.kernel_info()
                with suppress(Empty):
                    await self.get_iopub_msg(timeout=0.2)
                    return
        raise RuntimeError("The kernel died as it started.")
