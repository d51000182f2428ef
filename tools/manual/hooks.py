"""MkDocs calls these functions by their names."""

import hashlib
import re
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

_ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(_ROOT))  # MkDocs loads this file by its path, and not as part of a package.

from tools.manual import commands, protocol  # noqa: E402

_GENERATED = {
    "commands": commands.page,
    "routes": protocol.routes_page,
    "messages": protocol.messages_page,
}
_UNUSED = re.compile(r"sitemap\.xml|assets/(javascripts/lunr/.*|.*\.map|images/favicon.png)")
"""The site map's template, and the theme's search in other languages, source maps and icon."""


def on_config(config: MkDocsConfig) -> None:
    # A page for 404 and a site map would need the site's address, which the build doesn't know.
    config.theme.static_templates.clear()


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Add what the manual shows from outside docs/."""
    changelog = (_ROOT / "CHANGELOG.md").read_text(encoding="utf-8").replace("](docs/", "](")
    logo = (_ROOT / "src/durak/web/art/favicon.svg").read_bytes()
    files.append(File.generated(config, "changelog.md", content=changelog))
    files.append(File.generated(config, "assets/logo.svg", content=logo))
    return Files(file for file in files if not _UNUSED.fullmatch(file.src_uri))


def on_page_markdown(markdown: str, **_: object) -> str:
    """Replace each line like `<!-- generated: routes -->`."""
    return re.sub(r"(?m)^<!-- generated: (\w+) -->$", lambda line: _GENERATED[line[1]](), markdown)


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> str:
    """Move the theme's inline scripts into files, since `durak serve` lets no inline script run."""

    def moved(script: re.Match[str]) -> str:
        code = script[1].encode()
        name = f"assets/inline-{hashlib.sha256(code).hexdigest()[:12]}.js"
        write_file(code, str(Path(config.site_dir, name)))
        return f'<script src="{get_relative_url(name, page.url)}"></script>'

    return re.sub(r"(?s)<script>(.*?)</script>", moved, html)
