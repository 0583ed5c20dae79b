"""Compiles Voilà's templates once. Alone, it compiles them all again for each page."""

from typing import Any

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket
from nbconvert.preprocessors import Preprocessor

_compiled: dict[str, bytes] = {}


class _InMemory(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        if code := _compiled.get(bucket.key):
            bucket.bytecode_from_string(code)  # Ignored if the template has changed.

    def dump_bytecode(self, bucket: Bucket) -> None:
        _compiled[bucket.key] = bucket.bytecode_to_string()


class KeepCompiled(Preprocessor):
    """A preprocessor runs before the page's exporter, which is its parent, loads a template."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        exporter: Any = self.parent
        exporter.environment.bytecode_cache = _InMemory()
        return nb, resources
