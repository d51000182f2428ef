"""Python as a browser runs it, under Node."""

import subprocess
from pathlib import Path

HERE = Path(__file__).parent


def in_pyodide(code, files, folder):
    """The files lie in `/engine`. A `library.zip` among them replaces Python's and the checkout."""
    for name, content in files.items():
        (folder / name).write_bytes(content)
    command = ["node", HERE / "run_in_pyodide.mjs", HERE.parents[1], folder, code]
    return subprocess.run(command, capture_output=True, text=True, check=False)
