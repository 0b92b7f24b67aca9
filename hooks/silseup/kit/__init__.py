"""What labs import. Runs in CPython at build time and in Pyodide in the browser."""
