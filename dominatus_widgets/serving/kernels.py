"""Connects the server to its kernels through socket files, where the system has them.

With TCP, Jupyter picks five ports a second before the kernel opens them. If another program
takes one meanwhile, the kernel dies and its page never loads.
"""

import secrets
import socket
import sys
from pathlib import Path
from typing import Any

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager


def is_for_a_page(options: dict[str, Any]) -> bool:
    return "VOILA_REQUEST_URL" in options.get("env", ())


class KernelManager(ServerKernelManager):
    # A notebook in JupyterLab may be left running on purpose. A Voilà page cannot come back.
    serves_a_page = False

    def __init__(self, *, connection_file: str, **options: Any) -> None:
        sockets = socket_files(Path(connection_file).parent)
        super().__init__(connection_file=connection_file, **sockets, **options)

    async def start_kernel(self, *args: Any, **options: Any) -> Any:  # type: ignore[override]
        self.serves_a_page = is_for_a_page(options)
        return await super().start_kernel(*args, **options)


def socket_files(folder: Path) -> dict[str, str]:
    """A kernel's settings for sockets in this private folder, or none if it cannot hold them."""
    if sys.platform == "win32":
        return {}
    # A socket's whole path must fit in about 100 bytes. Jupyter adds "-1" to "-5".
    name = folder / secrets.token_hex(4)
    trial = Path(f"{name}-0")
    try:
        with socket.socket(socket.AF_UNIX) as probe:
            probe.bind(str(trial))
        trial.unlink()
    except OSError:
        return {}
    return {"transport": "ipc", "ip": str(name)}
