"""Keeps one kernel started, with the package loaded, for the next Voilà page.

Until a page takes it, the server does not list it. So it is no activity, is never culled, does not
keep an idle server from stopping, and cannot be reached. It serves one page and ends with it.
"""

import asyncio
import ctypes
import os
import platform
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import default

from dominatus_widgets.serving.early_kernel import EarlyKernel
from dominatus_widgets.serving.kernels import KernelManager, is_for_a_page

# Seconds for a page that has connected to draw itself, before the next kernel takes the processor.
_DRAWING = 1.0


def _give_back_memory() -> None:
    """glibc would keep the 13 MB that a first page needs only to compile a schema and templates."""
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


class WarmKernels(AsyncMappingKernelManager):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self._spare: asyncio.Task[EarlyKernel] | None = None
        self._refill: asyncio.TimerHandle | None = None
        self._taken: dict[str, EarlyKernel] = {}
        self._stopping = False

    def __bool__(self) -> bool:
        """The server calls `shutdown_all` only if this is true, and with no kernels it is not."""
        return True

    @default("kernel_manager_class")
    def _our_kernel_manager(self) -> str:
        return f"{KernelManager.__module__}.{KernelManager.__name__}"

    def keep_one_warm(self) -> None:
        if not (self._spare or self._stopping):
            _give_back_memory()
            self._spare = asyncio.create_task(self._start_early())

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        if is_for_a_page(options) and options.get("kernel_name") == NATIVE_KERNEL_NAME:
            kernel = await self._take()
            options["kernel_id"] = kernel.kernel_id
            self._taken[options["kernel_id"]] = kernel
        return await super().start_kernel(**options)

    def pre_start_kernel(self, kernel_name: str | None, kwargs: Any) -> tuple[Any, str, str]:
        if kernel := self._taken.pop(kwargs.get("kernel_id"), None):
            return kernel, kernel.kernel_name, kwargs.pop("kernel_id")
        return super().pre_start_kernel(kernel_name, kwargs)

    def notify_connect(self, kernel_id: str) -> None:
        """A page connects once its cells have run."""
        super().notify_connect(kernel_id)  # type: ignore[no-untyped-call]
        self._put_off_refill()
        self._refill = asyncio.get_running_loop().call_later(_DRAWING, self.keep_one_warm)

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        self._stopping = True
        if spare := self._spare:
            self._spare = None
            with suppress(Exception):  # It could not start, as the log has said.
                await (await spare).shutdown_kernel(now=True)
        await super().shutdown_all(now)

    async def _take(self) -> EarlyKernel:
        """The warm kernel, or a new one if another page has it or it has died."""
        self._put_off_refill()
        if spare := self._spare:
            self._spare = None
            if await (kernel := await spare).is_alive():
                return kernel
            await kernel.shutdown_kernel(now=True)
        return await self._start_early()

    async def _start_early(self) -> EarlyKernel:
        id = self.new_kernel_id()
        kernel = EarlyKernel(
            connection_file=str(Path(self.connection_dir, f"kernel-{id}.json")),
            kernel_spec_manager=self.kernel_spec_manager,
            context=self.context,
            parent=self,
            log=self.log,
        )
        # In this folder, no file of the user's can be imported in place of a library.
        await kernel.start_early(
            kernel_id=id,
            cwd=self.connection_dir,
            # Or numpy starts a thread for each of the host's cores, though Binder lends us one.
            env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
            transport_encryption=self.transport_encryption,
        )
        return kernel

    def _put_off_refill(self) -> None:
        if self._refill:
            self._refill.cancel()
