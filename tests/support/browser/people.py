"""Several visitors at one table."""

from playwright.sync_api import expect

from tests.support.serving import wait_for


def sit_down(visitor, link, name):
    visitor.open(link)(".field input").fill(name)
    visitor(".field input").press("Enter")
    expect(visitor(".field input")).to_be_hidden()
    return visitor


def play_together(people, moves=None):
    """Whoever is asked moves: so many times, or until the game is over."""

    def asked_or_done():
        states = [one.state() for one in people]
        return ("asked" in states or set(states) == {"over"}) and states

    made = 0
    while made != moves and "asked" in (states := wait_for(asked_or_done, "someone's turn")):
        people[states.index("asked")].move_by_clicks()
        made += 1
