"""`durak verify`: check that a served game was dealt fairly."""

from pathlib import Path
from typing import Annotated

import typer

from durak.cli.errors import Failure
from durak.cli.files import GameNumber, read_game


def verify(
    file: Annotated[Path, typer.Argument(help="A record from a server.", metavar="FILE")],
    commitment: Annotated[
        str | None, typer.Option(help="The commitment that you saw before the deal.")
    ] = None,
    entropy: Annotated[str | None, typer.Option(help="The randomness that you added.")] = None,
    game: GameNumber = None,
) -> None:
    """Check that a server shuffled a game fairly.

    The deal must follow from the server's secret and the players' randomness.

    Example: durak verify evening.durak
    """
    from durak.fairness import Proof, UnfairDeal, redeals, scheme

    record = read_game(file, game)
    deal, redeal = record.game.deal, record.customs.redeal
    try:
        proof = Proof.from_tags(record.tags)
        if proof is None:
            raise Failure("this record has no proof: only games freshly dealt by a server do")
        if "".join(record.tags["Shuffle"].lower().split()) != scheme(redeal):
            custom = "with" if redeal else "without"
            raise UnfairDeal(f"a table {custom} the redeal shuffles by {scheme(redeal)}")
        proof.check(record.game, redeal)
        if commitment is not None and commitment.strip().lower() != proof.commitment:
            raise UnfairDeal("the record's commitment is not the one that you saw")
        if entropy is not None and entropy.strip().lower() not in filter(None, proof.entropy):
            raise UnfairDeal("your randomness was not used")
    except UnfairDeal as error:
        raise Failure(f"the deal does not check out: {error}") from None

    print("The deal checks out: every card follows from the secret and the players' randomness.")
    print(f"Commitment: {proof.commitment}")
    for seat, part in enumerate(proof.entropy):
        print(f"Seat {seat} added: {part or 'nothing'}")
    if redeal:
        set_aside = redeals(record.game.rules, proof.secret, proof.entropy)
        print(f"Decks set aside for five or six of a suit: {set_aside}")
    if deal.named_leader:
        print(
            f"Seat {deal.attacker} was named to lead. That follows from who lost the game "
            "before, which this record can't prove."
        )
    if commitment is None or entropy is None:
        print("To know that the deck wasn't chosen, compare these with what you saw at the table.")
    print("This can't show whether whoever runs the server looked at the cards.")
