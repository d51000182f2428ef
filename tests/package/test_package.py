import ast
import importlib
import inspect
import re
import subprocess
import sys
from pathlib import Path
from types import FunctionType, MethodType

import pytest

from durak.arena import Match, play_match
from durak.records import loads

ROOT = Path(__file__).parent.parent.parent
OUTSIDE_THE_MANUAL = sorted(ROOT.glob("README*.md"))
PAGES = [*OUTSIDE_THE_MANUAL, *sorted(ROOT.glob("docs/**/*.md"))]
PACKAGES = ("analysis", "arena", "bots", "cli", "fairness", "records", "rl", "rules")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=name_of)
def test_a_pages_examples_run_in_order_as_one_script(page, tmp_path):
    if "durak.rl.env" in page.read_text("utf-8"):
        pytest.importorskip("pettingzoo")
    script = tmp_path / "example.py"
    script.write_text("\n".join(blocks(page, "python")), "utf-8")
    subprocess.run([sys.executable, "-X", "utf8", script], cwd=tmp_path, check=True, timeout=240)


@pytest.mark.parametrize("text", blocks(ROOT / "docs/reference/records.md", "durak"), ids=len)
def test_the_sample_records_are_legal(text):
    assert loads(text).game.ply


@pytest.mark.parametrize("page", [*OUTSIDE_THE_MANUAL, ROOT / "CHANGELOG.md"], ids=name_of)
def test_links_into_the_manual_lead_somewhere(page):
    """`mkdocs build --strict` checks those within it."""
    links = re.findall(r"\]\((?!\w+:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("bot", ["my_bot.py:MyBot", "sampling_bot.py:Sampler"])
def test_the_example_bots_beat_random(bot):
    match = Match(f"{ROOT / 'examples' / bot}", "random", games=2, seed=1, move_limit_s=60)
    assert play_match(match).score.value == 1


def loaded_by(code):
    """The packages outside the standard library that this code imports."""
    script = f"import sys; had = set(sys.modules)\n{code}\nprint(*set(sys.modules) - had)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1]
    return {module.partition(".")[0] for module in modules.split()} - sys.stdlib_module_names


def test_the_library_loads_only_the_standard_library():
    assert loaded_by("import durak") == {"durak"}


def test_help_loads_nothing_heavy():
    loaded = loaded_by("from durak.cli import app; app(['--help'], standalone_mode=False)")
    assert loaded.isdisjoint(
        {"numpy", "numba", "starlette", "pydantic", "uvicorn", "rich", "torch"}
    )


def public_things(module):
    """Each name in `__all__` and each public member of those classes, by its dotted name."""
    module = importlib.import_module(module)
    for name in module.__all__:
        thing = getattr(module, name)
        yield f"{module.__name__}.{name}", thing
        if inspect.isclass(thing):
            own = [base for base in thing.__mro__ if base.__module__.startswith("durak")]
            for member in sorted({member for base in own for member in vars(base)}):
                if not member.startswith("_"):
                    yield f"{module.__name__}.{name}.{member}", getattr(thing, member)


def has_docstring(thing):
    if not inspect.isclass(thing):
        return bool(thing.__doc__)
    # A dataclass or a NamedTuple makes up a `__doc__`, so only the source can tell.
    return bool(ast.get_docstring(ast.parse(inspect.getsource(thing)).body[0]))


@pytest.mark.parametrize("module", ["durak", *(f"durak.{name}" for name in PACKAGES)])
def test_the_public_surface_has_docstrings(module):
    lacking = [
        name
        for name, thing in public_things(module)
        if inspect.isclass(thing) or isinstance(thing, property | FunctionType | MethodType)
        if not has_docstring(thing)
    ]
    assert lacking == []


def shown_by(page):
    """The path and the options of each of mkdocstrings' blocks."""
    yaml = pytest.importorskip("yaml")
    for path, settings in re.findall(r"^::: (\S+)\n((?: .*\n)*)", page.read_text("utf-8"), re.M):
        yield path, (yaml.safe_load(settings) or {}).get("options", {})


def undocumented(thing, members=None):
    """The thing and those of its members that are shown, if they have no docstring."""
    if not thing.docstring:
        yield thing.path
    if members is None:
        members = [name for name in thing.members if not name.startswith("_")]
    for name in members:
        yield from undocumented(thing[name])


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/reference/api/*.md")), ids=name_of)
def test_all_that_the_reference_shows_has_a_docstring(page):
    # mkdocstrings would leave such a thing out in silence, even in a strict build.
    package = pytest.importorskip("griffe").load("durak", search_paths=[ROOT / "src"])
    lacking = {
        path: list(undocumented(package[path.removeprefix("durak.")], options.get("members")))
        for path, options in shown_by(page)
    }
    assert lacking and not any(lacking.values()), lacking
