"""Silseup (실습): a MkDocs generator for courses whose labs run the same Python in the browser."""
