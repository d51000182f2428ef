"""The results of matches, for people to read."""

from collections.abc import Mapping, Sequence

from durak.arena import Estimate, Results
from durak.arena.results import sides
from durak.records.text import printable
from durak.rules.option_text import rules_text


def match_report(results: Results) -> str:
    """One match in a few lines."""
    if not results.deals:
        return "Interrupted before the first deal was finished."
    figures, a, b = results.summary(), printable(results.a), printable(results.b)
    lines = [
        f"{_pairing(results)}: {_setting([results])}",
        "",
        f"{a} {_headline(results)}",
        "",
    ]
    rows = [
        ("won, drawn, lost", "{wins}, {draws}, {losses}".format_map(figures)),
        ("draws", f"{figures['draw_rate']:.1%}"),
        ("ended by fifty pick-ups", f"{figures['pickups_rate']:.2%}"),
        ("first attacker is durak", f"{figures['first_attacker_durak_rate']:.1%}"),
        ("moves a game", f"{figures['moves_per_game']:.1f}"),
    ]
    for side, name in ("a", a), ("b", b):
        spent = "{mean_ms:.1f} ms a choice, at most {max_ms:.1f}".format_map(
            figures["timing"][side]
        )
        rows.append((f"{name} thought", spent))
        if figures["forfeits"][side]:
            rows.append((f"{name} forfeited", str(figures["forfeits"][side])))
    return "\n".join([*lines, *_columns(rows)])


def ladder_report(ratings: Mapping[str, Estimate], matches: Sequence[Results]) -> str:
    """The ratings, then the matches behind them."""
    if not ratings:
        return match_report(matches[0])
    rated = [
        (printable(name), f"{value:5.0f}   ({low:.0f} to {high:.0f})")
        for name, (value, low, high) in ratings.items()
    ]
    played = [(_pairing(results), _headline(results)) for results in matches if results.deals]
    title = f"Ratings with 95% intervals: {_setting(matches)}"
    return "\n".join([title, "", *_columns(rated), "", *_columns(played)])


def _setting(matches: Sequence[Results]) -> str:
    last, games = matches[-1], sum(len(results.games) for results in matches)
    seconds = sum(results.seconds for results in matches)
    text = f"{rules_text(last.rules)}, {games:,} games, seed {last.seed}, {seconds:.0f} s"
    return f"{text} (interrupted)" if last.interrupted else text


def _pairing(results: Results) -> str:
    others = sides(results.rules) - 1
    word = "against" if others == 1 else f"among {others} of"
    return printable(f"{results.a} {word} {results.b}")


def _headline(results: Results) -> str:
    if sides(results.rules) == 2:
        return f"scores {_percent(results.score)}"
    fair = 1 / sides(results.rules)
    return f"is durak in {_percent(results.durak_rate)}; a fair share is {fair:.0%}"


def _percent(share: Estimate) -> str:
    return f"{share.value:.1%} (95% interval {share.low:.1%} to {share.high:.1%})"


def _columns(rows: Sequence[tuple[str, str]]) -> list[str]:
    width = max(len(label) for label, _ in rows)
    return [f"  {label:<{width}}  {value}" for label, value in rows]
