"""The page's modules in Node, for tests that need neither a layout nor a browser's interfaces."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import playwright

# Playwright brings its own, so the tests need no other.
NODE = shutil.which("node", path=Path(playwright.__file__).with_name("driver")) or "node"
_CALL = """
import { readFileSync } from "node:fs";
import { load } from "./page.js";
console.log(JSON.stringify(await (%s)(...JSON.parse(readFileSync(0)))));
"""


def run_node(*arguments, **options):
    """What it prints. A failure, or an error in the console, fails the test."""
    done = subprocess.run([NODE, *arguments], capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0 and not done.stderr, done.stdout + done.stderr
    return done.stdout


def in_node(function, *arguments):
    """The result of a JavaScript function, in which `load("core/i18n.js")` imports a module."""
    program = "--input-type=module", "--eval", _CALL % function
    return json.loads(run_node(*program, input=json.dumps(arguments), cwd=Path(__file__).parent))


def exported(module, name="default"):
    return in_node("async (module, name) => (await load(module))[name]", module, name)


def parameters(message):
    """The names in braces, in a message or in any of its plural forms."""
    forms = message.values() if isinstance(message, dict) else [message]
    return {name for form in forms for name in re.findall(r"\{(\w+)\}", form)}
