"""The guided game, for learners who do as they are told and for those who don't."""

import pytest
from playwright.sync_api import expect


def follow(learner, until):
    """Do as the lessons say up to the one with this title, and give the titles on the way."""
    titles = []
    while learner.wait_for_turn():
        titles += learner(".lesson .note-title").all_inner_texts()
        if until in titles:
            break
        if learner(".lesson .primary").count():
            learner.press("Next")
        elif lit := learner.cards(".hand [data-suggested]"):
            learner.tap(*lit)
        else:
            learner(".call[data-suggested]").click()
    return titles


@pytest.mark.both_hosts
def test_the_guided_game_teaches_each_idea_as_it_comes_up(visit):
    ann = visit().open()
    ann.press("Learn to play")
    expect(ann(".lesson")).to_contain_text("Welcome")
    ann.axe()
    assert [title for title in follow(ann, "Picking up") if title != "Your turn"] == [
        "Welcome to Durak",
        "Attacking",
        "Throwing in",
        "Beaten off",
        "Drawing",
        "Covering",
        "Keep your trumps",
        "Trumps",
        "Picking up",
    ]


def test_what_a_learner_does_instead_is_explained_at_once(visit):
    ann = visit().open()
    ann.press("Learn to play")
    follow(ann, "Covering")
    ann.press("Take cards")
    expect(ann(".lesson")).to_contain_text("You picked up")
    first = ann.page.url
    for name in ("Menu", "Home", "Learn to play"):
        ann.press(name)
    expect(ann(".lesson")).to_contain_text("Welcome")
    ann.open(first)
    expect(ann(".lesson")).to_contain_text("You picked up")

    ann.press("Take back my move")
    expect(ann(".lesson .note-title")).to_have_text("Your turn")
    ann.tap("6H")
    expect(ann(".lesson")).to_contain_text("You beat 6 with 6, a trump")
    ann.wait_for_turn()
    ann.press("Next")
    expect(ann(".lesson")).to_be_empty()


def test_the_lessons_can_be_skipped_for_good(visit):
    ann = visit(locale="ru-RU").open()
    ann.press("Научиться играть")
    ann.press("Дальше")
    ann.page.reload()
    expect(ann(".lesson .note-title")).to_have_text("Атакуем")
    ann.press("Пропустить обучение")
    expect(ann(".lesson")).to_be_empty()
    ann.page.reload()
    assert ann.wait_for_turn()
    expect(ann(".lesson")).to_have_count(0)
