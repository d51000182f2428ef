"""The dialog that imports records and histories."""

from playwright.sync_api import expect

# Each answer to a game that is brought is replaced by the next code, or let through for a null.
REFUSE = """async (codes) => {
    const root = document.querySelector('script[src$="main.js"]').src;
    const { backend } = await import(new URL("backend/index.js", root));
    const { Refusal } = await import(new URL("core/refusal.js", root));
    for (const name of ["restoreGame", "importRecord"]) {
        const send = (window[name] ??= backend[name]);
        backend[name] = async (...values) => {
            const code = codes.shift();
            if (code) throw new Refusal({ code });
            return send(...values);
        };
    }
}"""


def expect_summary(visitor, *headings):
    expect(visitor("dialog h3")).to_have_text(list(headings))
