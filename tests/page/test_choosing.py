"""The rules that the chooser makes of a player's wishes."""

from durak import Rules
from tests.support.node import in_node

# Every variant, with each finer rule that is offered for it, and with wishes that can't all be met.
EVERY_CHOICE = """async (info) => {
    (await load("core/host.js")).setHostInfo(info);
    const { KINDS, rulesFor } = await load("shared/choosing/variants.js");
    const tables = [2, 3, 4, 5, 6, 4, 6].map((players, index) => ({ players, teams: index > 4 }));
    const awkward = { deck: 24, pace: "free", throwers: "none", transfer: "show" };
    return KINDS.flatMap((kind) => tables.map((table) => ({ kind, ...table }))).map((variant) => {
        const { rules, offered } = rulesFor(variant, {}, false);
        const wishes = Object.entries(offered).flatMap(([name, values]) =>
            values.map((value) => [name, value, rulesFor(variant, { [name]: value }, true).rules]));
        return [rules, wishes, rulesFor(variant, awkward, true).rules];
    });
}"""


def test_whatever_is_chosen_can_be_played(server):
    usual = set()
    for rules, wishes, awkward in in_node(EVERY_CHOICE, server.get("/api/info")):
        usual.add(Rules(**rules))
        assert all(getattr(Rules(**got), name) == value for name, value, got in wishes)
        assert Rules(**awkward).deck == (24 if rules["players"] <= 4 else 36)
    assert len(usual) == 21
    assert usual > {Rules.preset(name) for name in ("duel", "table", "transfer", "teams")}
