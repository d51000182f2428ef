"""In the checkout: `python -m tools.site DIR PYODIDE`."""

import sys
from pathlib import Path

from tools.site.build import build

try:
    build(*map(Path, sys.argv[1:3]))
except (RuntimeError, OSError) as error:
    sys.exit(f"The site was not built: {error}")
print(f"The site is in {sys.argv[1]}, with the manual in manual/. Any static host can serve it.")
