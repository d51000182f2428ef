"""Keeps a test's navigation from being cancelled by a dialog that has just closed.

Closing a dialog goes Back (`core/browser-history.js`), and the browser does that a moment later.
The page's own links wait for it. A test is quick enough to come in between.
"""

HAS_GONE_BACK = """(forGood) => {
    const open = document.querySelectorAll("dialog[open]").length;
    if ((history.state?.dialogs ?? 0) > open) return false;
    if (forGood) history.go = () => {};
    return true;
}"""


def wait_for_history(page, for_good=False):
    """Until no closed dialog has an entry. With `for_good`, one that closes later keeps its own."""
    page.wait_for_function(HAS_GONE_BACK, arg=for_good)


def open_page(context):
    """A new page that waits so before each navigation."""
    page = context.new_page()

    def after_waiting(navigate):
        def wait_and_navigate(*arguments, **options):
            wait_for_history(page)
            return navigate(*arguments, **options)

        return wait_and_navigate

    for name in ("goto", "reload", "go_back", "go_forward"):
        setattr(page, name, after_waiting(getattr(page, name)))
    return page
