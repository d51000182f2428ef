"""What scripts/play, scripts/test and scripts/site do on other people's machines."""

import importlib.util
import json
import os
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import Mock

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]


@pytest.fixture
def environment(tmp_path):
    found = importlib.util.spec_from_file_location("environment", ROOT / "scripts/environment.py")
    module = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    module.VENV, module.PYTHON = tmp_path, tmp_path / "python"
    return module


@pytest.mark.parametrize(
    ("system", "machine", "newest"),
    [("darwin", "x86_64", "0.62.1"), ("darwin", "arm64", "0.63.0"), ("linux", "x86_64", "0.63.0")],
)
def test_only_an_intel_mac_is_held_to_its_last_numba(system, machine, newest):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    where, versions = {"sys_platform": system, "platform_machine": machine}, ["0.62.1", "0.63.0"]
    for one in map(Requirement, listed):
        if one.name == "numba" and (one.marker is None or one.marker.evaluate(where)):
            versions = list(one.specifier.filter(versions))
    assert versions[-1] == newest


@pytest.mark.parametrize(("python", "wanted"), [("3.14", True), ("3.15", False)])
def test_python_3_15_is_spared_what_does_not_install_there(python, wanted):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    listed = map(Requirement, project["dependencies"] + project["optional-dependencies"]["rl"])
    markers = {one.name: one.marker for one in listed}
    for name in ("orjson", "pettingzoo"):
        assert markers[name].evaluate({"python_version": python}) == wanted


@pytest.fixture
def intel_mac_with_python_3_14(monkeypatch, request):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr("platform.machine", lambda: "x86_64")
        environment = request.getfixturevalue("environment")
    environment.sys = Mock(version_info=(3, 14), version="3.14.0", argv=["play"], exit=sys.exit)
    return environment


def test_an_intel_mac_with_too_new_a_python_is_told_so(intel_mac_with_python_3_14):
    environment = intel_mac_with_python_3_14
    environment.shutil = Mock(which={"python3.14": sys.executable}.get)
    with pytest.raises(SystemExit, match=r"3\.11 to 3\.13 on an Intel Mac, and this is 3\.14\.0"):
        environment.prepare()


def test_ctrl_c_during_the_install_leaves_it_to_be_done_again(environment, tmp_path):
    environment._install = Mock(side_effect=KeyboardInterrupt)
    with pytest.raises(SystemExit, match="130"):
        environment.prepare()
    assert list(tmp_path.iterdir()) == []


AS_ON_WINDOWS = """
import sys, types, environment
environment.os, environment.PYTHON = types.SimpleNamespace(name="nt"), sys.executable
environment.run("-c", "import os, signal; os.kill(os.getppid(), signal.SIGINT); exit(7)")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_where_it_cannot_become_the_game_it_leaves_ctrl_c_to_the_game():
    command = [sys.executable, "-c", AS_ON_WINDOWS]
    done = subprocess.run(command, cwd=ROOT / "scripts", capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (7, b"")


@pytest.fixture
def site(environment, monkeypatch, tmp_path):
    """Runs scripts/site in an empty checkout, with stand-ins for Node, npm and the install."""
    environment.ROOT, environment.INTEL_MAC = tmp_path, False
    environment.prepare, environment.run = Mock(), Mock()
    (tmp_path / "package.json").write_bytes((ROOT / "package.json").read_bytes())
    monkeypatch.setitem(sys.modules, "environment", environment)
    monkeypatch.setenv("PYTHONPATH", "")

    def run(*arguments, node="v22.1.0\n", programs=("node", "npm"), npm_exit=0):
        npm = Mock(return_value=npm_exit)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["site", *arguments])
            patch.setattr("shutil.which", lambda name: Path(name).stem in programs and name)
            patch.setattr(subprocess, "run", Mock(return_value=Mock(stdout=node)))
            patch.setattr(subprocess, "call", npm)
            runpy.run_path(str(ROOT / "scripts/site"))
        return [call.args[0][-1] for call in npm.call_args_list]

    return run


@pytest.mark.parametrize(
    ("arguments", "machine", "error"),
    [
        ([], {}, "Usage: scripts/site DIR"),
        ([""], {}, "Usage"),
        (["one", "two"], {}, "Usage"),
        (["--force"], {}, "Usage"),
        (["out"], {"programs": []}, "needs Node.\nInstall"),
        (["out"], {"programs": ["node"]}, "needs npm.\nInstall"),
        (["out"], {"node": "v16.20.2\n"}, "or newer, and this is v16.20.2.\nInstall"),
        (["out"], {"node": ""}, "node doesn't run"),
    ],
)
def test_the_site_says_what_is_wrong_before_it_installs(
    site, environment, arguments, machine, error
):
    with pytest.raises(SystemExit, match=error):
        site(*arguments, **machine)
    environment.prepare.assert_not_called()


def test_an_intel_mac_is_told_that_it_cannot_build_the_site(site, environment):
    environment.INTEL_MAC = True
    with pytest.raises(SystemExit, match="on an Intel Mac"):
        site("out")
    environment.prepare.assert_not_called()


def test_the_site_installs_the_pinned_packages_and_keeps_a_developers_tools(
    site, environment, tmp_path
):
    with pytest.raises(SystemExit, match="npm failed"):
        site("out", npm_exit=1)
    assert site("out") == ["--omit=dev"]
    pyodide = tmp_path / "node_modules/pyodide"
    environment.run.assert_called_once_with("-P", "-m", "tools.site", "out", str(pyodide))
    assert os.environ["PYTHONPATH"] == str(tmp_path)
    (pyodide.parent / "typescript").mkdir(parents=True)
    pinned = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    steps = [("pyodide", "0.29.0"), *pinned.items()]
    for name, version in steps:
        (pyodide.parent / name).mkdir(exist_ok=True)
        (pyodide.parent / name / "package.json").write_text(json.dumps({"version": version}))
        assert site("out") == ([] if (name, version) == steps[-1] else ["--include=dev"])
