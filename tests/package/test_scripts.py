"""What scripts/play and scripts/test do on other people's machines."""

import importlib.util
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
