"""Imported once by the process that the workers are forked from."""

import gc
from contextlib import suppress

from generator.render import engine

gc.disable()
with suppress(engine.NoEngine):
    engine.import_engine()
