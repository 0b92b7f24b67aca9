"""Lets long work tell the page how far it has come."""

import json
import sys


def report(value: object) -> None:
    """Hands a JSON value to the call's `onProgress`. Outside the browser it does nothing."""
    if dispatcher := sys.modules.get("silseup_dispatcher"):
        dispatcher.send_progress(json.dumps(value, allow_nan=False))
