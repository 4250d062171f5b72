"""Imported once by the process that the workers are forked from."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress

from generator.render import engine

# This process holds the terminal's streams open, and has nothing to tidy.
atexit.register(os._exit, 0)
# A worker's errors reach the parent as results. One forked after Ctrl-C would only add a traceback.
sys.stderr = io.StringIO()
gc.disable()
with suppress(engine.NoEngine):
    engine.import_engine()
