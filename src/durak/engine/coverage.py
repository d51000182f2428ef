"""Which rules the package's networks are for. This loads no engine, so anyone may ask."""

from durak.rules import Rules


def has_network(rules: Rules) -> bool:
    # None knows the cards below the six, and `group` does not beat expert without throw-ins.
    return rules.deck <= 36 and (rules.players == 2 or rules.throwers != "none")
