"""Markdown to HTML, as plain Python-Markdown extensions. Nothing here imports MkDocs."""
