"""The `durak` command.

Each command is a plain function in a module of its own, which imports anything heavy only when it
runs, so that `--help` answers at once.
"""

import sys
from typing import Annotated

import typer

from durak import __version__
from durak.cli.bench import bench
from durak.cli.errors import Failure
from durak.cli.match import ladder, match
from durak.cli.play import play
from durak.cli.replay import replay
from durak.cli.review import review
from durak.cli.serve import serve
from durak.cli.storage import move_data
from durak.cli.streams import guarded_streams
from durak.cli.train import train
from durak.cli.verify import verify

__all__ = ["app", "main"]

# Typer's plain help is used because loading Rich for it would double the start-up time.
app = typer.Typer(
    name="durak",
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)

app.command()(serve)
app.command()(play)
app.command()(match)
app.command()(ladder)
app.command()(bench)
app.command()(train)
app.command()(replay)
app.command()(review)
app.command()(verify)
app.command()(move_data)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"durak {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def durak(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, study and program Durak. With no command, opens a table in the browser.

    Example: durak play --level hard
    """
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="durak")


def _run_and_flush() -> None:
    try:
        app(prog_name="durak")
    except SystemExit:
        sys.stdout.flush()  # Short output meets a full disk only now.
        raise


def main() -> None:
    """Run the command line."""
    with guarded_streams():
        try:
            _run_and_flush()
        except Failure as failure:
            # Whoever closes a pipe, as `head` does, has read enough and needs no message.
            if not isinstance(failure.__cause__, BrokenPipeError):
                print(f"Error: {failure}", file=sys.stderr)
            sys.exit(failure.exit_code)
