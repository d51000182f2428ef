"""Every command's help as Markdown, by Typer's own generator."""

import re

import typer
from typer.cli import get_docs_for_click
from typer.core import TyperGroup

from durak.cli import app


def page() -> str:
    group = typer.main.get_command(app)
    assert isinstance(group, TyperGroup)
    context = typer.Context(group)
    return "\n".join(
        _tidied(get_docs_for_click(obj=command, ctx=context, indent=1, call_prefix="durak"))
        for command in group.commands.values()
    )


def _tidied(text: str) -> str:
    text = re.sub(r"(?m)^(\* `--help`.*|\*\*Usage\*\*:)\n", "", text)
    text = re.sub(r"(?m)^Example: (.*)", r"Example: `\1`", text)
    # Typer brackets an optional name twice, and puts a required one in braces.
    text = re.sub(r"\[(\[\w+\](?:\.{3})?)\](?:\.{3})?", r"\1", text)
    text = re.sub(r"(?m)^\$ durak .*", lambda usage: re.sub("[{}]", "", usage[0]), text)
    # Markdown would take two of the notes in brackets for a link.
    return re.sub(r"  \[(.*?)\](?=  \[|$)", r" <small>(\1)</small>", text, flags=re.MULTILINE)
