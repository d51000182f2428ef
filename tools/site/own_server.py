"""For a site that names no server: a page on running one, and the project to run."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.site.page import Files

_ROOT = Path(__file__).parents[2]
_PROJECT = (
    *("LICENSE", "README.md", "README.ru.md", "CHANGELOG.md", "docs/**/*.md"),
    *("pyproject.toml", "src/durak/**/*", "scripts/play", "scripts/environment.py"),
)
"""What it takes to play. The builder's own scripts and settings must not be published."""


def own_server_files() -> Files:
    found = sorted(path for pattern in _PROJECT for path in _ROOT.glob(pattern) if path.is_file())
    with ZipFile(project := io.BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in (path.relative_to(_ROOT) for path in found):
            if not any(part.startswith((".", "__pycache__")) for part in name.parts):
                archive.write(_ROOT / name, "open-durak" / name)
    page = Path(__file__).with_name("server.html").read_bytes()
    return {"server.html": page, "open-durak.zip": project.getvalue()}
