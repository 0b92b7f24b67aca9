"""Builds hooks/silseup/static/. It needs Node.js, and is no part of the installed package."""
