"""A position's one line in the editor, and the cards that a notebook draws."""

import re
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from durak import Game, Rules
from durak.drawing.deck import card_id, definitions
from tests.support.browser.clipping import clipped_text

WHOLE = "durak1 transfer H 8C.10D.QS.KC^.AD/6C.7H.9S.JS.QD.AH 9D.10C.JC.8H 0:7S,0:done"
ENDGAME = "durak1 duel H 7S.AH/8S^.9D^ - 0 seat=0"
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


@pytest.mark.both_hosts
def test_a_line_opens_by_a_link_and_by_pasting_and_the_editor_gives_it_back(visit):
    ann = visit().open(f"/editor?position={quote(WHOLE)}")
    field = ann.page.get_by_label("Position as text")
    expect(ann(".editor-status")).to_contain_text("is possible")
    expect(ann('[data-pick="9S"]')).to_have_attribute("data-place", "hand")
    seen = Game.from_text(field.input_value()).view(0)
    real = Game.from_text(WHOLE).view(1)
    assert (seen.legal_moves(), seen.unseen) == (real.legal_moves(), real.unseen)

    field.fill(ENDGAME.replace("AH", "<b>"))
    field.press("Enter")
    expect(ann(".position-text .failed")).to_contain_text("'<b>' is not a card")
    expect(ann('[data-pick="9S"]')).to_have_attribute("data-place", "hand")
    assert clipped_text(ann, [(320, 568)]) == []
    ann.axe()

    field.select_text()
    ann.page.keyboard.insert_text(ENDGAME.lower())
    expect(field).to_have_value(ENDGAME)
    expect(field).to_be_focused()
    expect(ann(".position-text .failed")).to_be_empty()
    expect(ann.page).to_have_url(re.compile("hand=7S.AH"))
    ann.press("Copy")
    expect(ann(".toast")).to_have_text("Position copied")

    off_turn = ENDGAME.replace("- 0", "- 1")
    field.press("End")
    field.evaluate(PASTE, off_turn)
    expect(ann(".editor-status")).to_contain_text("It isn't your move")
    expect(field).to_have_value(off_turn)
    ann.forgive("400")


def test_a_notebooks_cards_have_the_pips_and_indices_of_the_pages(visit):
    cards = Rules(deck=52).cards
    ours = ElementTree.fromstring(f"<defs>{definitions(cards)}</defs>")
    theirs = (
        visit()
        .open_blank()
        .page.evaluate(
            """async (cards) => {
              const { cardFace } = await import("/static/art/deck.js");
              return cards.map((card) => cardFace(card).outerHTML);
            }""",
            list(map(str, cards)),
        )
    )

    def marks(face):
        drawn = [node for node in face.iter() if node.tag.endswith(("rect", "path", "text"))]
        unquoted = [{k: v.replace("'", '"') for k, v in node.items()} for node in drawn]
        return unquoted, [node.text for node in drawn], face.find("{*}g").get("fill")

    for card, markup in zip(cards, theirs, strict=True):
        assert marks(ours.find(f"*[@id='{card_id(card)}']")) == marks(
            ElementTree.fromstring(markup)
        )
