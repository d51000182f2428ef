"""MkDocs calls these functions by their names."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

_ROOT = Path(__file__).parents[2]


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Add what the manual shows from outside docs/."""
    changelog = (_ROOT / "CHANGELOG.md").read_text(encoding="utf-8").replace("](docs/", "](")
    logo = (_ROOT / "src/durak/web/art/favicon.svg").read_bytes()
    files.append(File.generated(config, "changelog.md", content=changelog))
    files.append(File.generated(config, "assets/logo.svg", content=logo))
    return files
