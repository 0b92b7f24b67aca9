"""Hands MkDocs' events to Silseup."""

from silseup.site.events import *  # noqa: F403
