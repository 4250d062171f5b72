"""Imported once by the process that the workers are forked from."""

import atexit
import gc
import os
from contextlib import suppress

from generator.render import engine

# This process holds the terminal's streams open, and has nothing to tidy.
atexit.register(os._exit, 0)
gc.disable()
with suppress(engine.NoEngine):
    engine.import_engine()
