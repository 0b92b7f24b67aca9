"""The offline bundles, made from the same rendered pages as the website."""
