"""The page, which finds its own way from the address."""

import gzip
import io
import mimetypes
from collections.abc import Iterator
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

import durak
from durak.server.http.preview import with_preview
from durak.server.http.state import server_of
from durak.server.site import MANUAL, SERVICE_WORKER, Site
from durak.service.errors import not_found

FOLDER = Path(durak.__file__).parent / "web"

# A server that no longer has a site must not leave its visitors with that site's page for ever.
# Like any new version, this one takes over when the page asks, which is between games.
_LEAVING_WORKER = """
onmessage = () => skipWaiting();
onactivate = () => {
  caches.delete(`durak ${registration.scope}`);
  registration.unregister();
};
"""


async def page(request: Request) -> Response:
    path, server = request.path_params["path"], server_of(request)
    site = server.site
    if site and path in site.zipped:
        return _site_file(path, site.zipped[path], request)
    if path == SERVICE_WORKER:
        return Response(_LEAVING_WORKER, media_type="text/javascript")
    if path.partition("/")[0] == "api" or path.startswith(("static-", "runtime/")):
        raise not_found()
    # A proxy may have put the page under a path of its own, so the way to its root is relative.
    # The browser counts slashes as they were sent, where "%2F" is none.
    depth = request.scope["raw_path"].count(b"/") - 1
    html = site.page if site else (FOLDER / "index.html").read_text(encoding="utf-8")
    html = html.replace('<base href="./">', f'<base href="./{"../" * depth}">')
    html = await with_preview(html, path, request, server)
    return HTMLResponse(html, headers={"vary": "accept-language"})


def manual_routes(site: Site | None) -> list[BaseRoute]:
    if not (site and site.manual.is_dir()):
        return []
    files = GZipMiddleware(StaticFiles(directory=site.manual, html=True), compresslevel=6)
    # Its pages link to each other by relative addresses, which need the slash.
    to_folder = Route(f"/{MANUAL}", lambda _: RedirectResponse(f"{MANUAL}/"))
    return [to_folder, Mount(f"/{MANUAL}", files)]


def _site_file(path: str, zipped: bytes, request: Request) -> Response:
    media_type = mimetypes.guess_type(path)[0] or "application/octet-stream"
    # All other files have their content's hash in their address.
    caching = "no-cache" if path == SERVICE_WORKER else "max-age=31536000, immutable"
    headers = {"cache-control": caching, "vary": "accept-encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(zipped, 200, headers | {"content-encoding": "gzip"}, media_type)
    return StreamingResponse(_unzipping(zipped), 200, headers, media_type)


def _unzipping(zipped: bytes) -> Iterator[bytes]:
    with gzip.open(io.BytesIO(zipped)) as file:
        yield from iter(lambda: file.read(1 << 18), b"")
