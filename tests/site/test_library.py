"""The site's library holds only what is imported, so nothing may need a module that was cut."""

import gzip
import json
import re
from pathlib import Path
from zipfile import ZipFile

from durak.service.protocol.routes import ROUTES
from tests.support.pyodide import in_pyodide
from tests.support.static_host import PYODIDE
from tools.site.engine import engine_files

HERE = Path(__file__).parent


def test_no_route_and_no_rare_path_needs_a_module_that_was_cut(site, tmp_path):
    (library,) = site.glob("runtime/library-*")
    packed = {"library.zip": library, "released-pages": HERE / "released-1.1.0" / "pages.gz"}
    files = {name: gzip.decompress(path.read_bytes()) for name, path in packed.items()}
    code = (HERE / "tour.py").read_text(encoding="utf-8") + "await tour()"
    done = in_pyodide(code, engine_files() | files, tmp_path)
    assert done.returncode == 0, done.stderr
    statuses, not_found = json.loads(done.stdout).values()

    with ZipFile(PYODIDE / "python_stdlib.zip") as whole:
        names = {name.removesuffix(".py").removesuffix("/__init__") for name in whole.namelist()}
    cut = [one for one in not_found if one.replace(".", "/") in names or one.startswith("durak")]
    assert not cut, "name them in tools/site/library.py"
    assert done.stderr.count("Traceback") == 4, done.stderr
    assert "moved instead" not in done.stderr
    assert "Did you mean 'seed'?" in done.stderr
    assert statuses.keys() == {route.name for route in ROUTES}
    # A route that only ever refused would have tried next to nothing. These need a server.
    refused = {name for name, seen in statuses.items() if 200 not in seen}
    assert not {name for name in refused if not re.search("/links/|/pairing", name)}
