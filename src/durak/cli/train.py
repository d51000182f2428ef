"""`durak train`: self-play for master's networks."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from durak.cli.errors import INTERRUPTED, Failure


def train(
    network: Annotated[
        Literal["duel", "group"],
        typer.Argument(
            help="The network to train: duel for two players, or group for three to six."
        ),
    ] = "duel",
    steps: Annotated[
        int,
        typer.Option(
            min=1, metavar="N", help="How many steps to train in all. A step is 4,096 decisions."
        ),
    ] = 10_000,
    seed: Annotated[
        int, typer.Option(min=0, metavar="N", help="A seed that makes the run repeatable.")
    ] = 1,
    folder: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the checkpoint and the weights go.")
    ] = Path("checkpoints"),
    start_from: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Weights to begin a new run with.")
    ] = None,
) -> None:
    """Train master's networks by self-play, on one core.

    It needs PyTorch. If you stop it, the same command goes on from the last checkpoint.

    Example: durak train duel --steps 2000
    """
    from rich.progress import MofNCompleteColumn, Progress

    try:
        from durak.training.trainer import Trainer
    except ModuleNotFoundError as error:
        if error.name != "torch":
            raise
        raise Failure("training needs PyTorch: install open-durak with its extra 'train'") from None

    try:
        trainer = Trainer(folder, network, seed, start_from)
        run = trainer.progress
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as bar:
            task = bar.add_task(network, total=steps, completed=run.steps)
            for losses in trainer.run(steps):
                bar.update(task, completed=run.steps)
                if run.steps % 100 == 0:
                    figures = ", ".join(f"{name} {loss:.3f}" for name, loss in losses.items())
                    print(f"step {run.steps}: {run.games:,} games, {figures}", flush=True)
    except (OSError, ValueError) as error:
        raise Failure(str(error)) from None
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from the last checkpoint.")
        raise typer.Exit(INTERRUPTED) from None
    print(
        f"{run.steps:,} steps and {run.games:,} games took {run.cpu_seconds / 3600:.2f} core-hours."
        f" The weights are in {trainer.weights}."
    )
