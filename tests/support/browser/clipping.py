"""Finding text that is cut off, spills out of its box or breaks inside a word."""

SIZES = [(320, 568), (360, 740), (568, 320), (667, 375), (740, 360), (1024, 600)]
NARROW = [(320, 568)]
# The widest fonts that the page meets. Verdana is as wide, for machines that lack DejaVu.
WIDE_FONTS = """() => {
    document.documentElement.style.setProperty("--sans", '"DejaVu Sans", Verdana');
    document.documentElement.style.setProperty("--serif", '"DejaVu Serif", Verdana');
}"""
# Painting at each size would cost more than all the rest.
SET_OPACITY = """(opacity) => {
    for (const node of document.querySelectorAll("html, dialog")) node.style.opacity = opacity;
}"""
FIND = """() => {
    const faults = new Map();
    const range = document.createRange();
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const around = (node) => (node ? [node, ...around(node.parentElement)] : []);
    const beyond = (text, box, slack) => ({
        x: text.left < box.left - 1 || text.right > box.right + 1,
        y: text.top < box.top - slack || text.bottom > box.bottom + slack,
    });
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
        const parent = text.parentElement;
        const shown = parent.checkVisibility({ visibilityProperty: true });
        if (!text.data.trim() || !shown || parent.closest("svg, .card")) continue;
        const boxes = around(parent).map((node) => [node, getComputedStyle(node)]);
        const hides = ([node, style]) =>
            style.clipPath !== "none" || (style.opacity === "0" && !node.matches("html, dialog"));
        if (boxes.some(hides)) continue;
        const fault = (what) => faults.has(text) || faults.set(text, `"${text.data}" ${what}`);
        // What people have typed may be of any length, and may end in an ellipsis.
        const typed = parent.closest("bdi, .toolbar-title small");
        if (typed && getComputedStyle(typed).textOverflow === "ellipsis") continue;

        for (const word of text.data.matchAll(/\\p{L}{2,20}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const broken = range.getClientRects().length > 1 && boxes[0][1].hyphens !== "auto";
            if (broken && !parent.closest(".figures")) fault("breaks inside a word");
        }
        range.selectNodeContents(text);
        const own = range.getBoundingClientRect();
        // A font's own line is taller than its letters.
        const slack = parseFloat(boxes[0][1].fontSize) * 0.35;
        const scrolls = { x: false, y: false };
        let inFlow = true;
        for (const [node, style] of boxes) {
            if (["inline", "contents"].includes(style.display)) continue;
            const out = beyond(own, node.getBoundingClientRect(), slack);
            for (const [axis, overflow] of [["x", style.overflowX], ["y", style.overflowY]]) {
                scrolls[axis] ||= ["auto", "scroll"].includes(overflow);
                if (scrolls[axis] || !out[axis]) continue;
                const name = `${node.localName}.${node.className}`;
                if (overflow !== "visible") fault(`is cut off by ${name}`);
                else if (inFlow) fault(`spills out of ${name}`);
            }
            inFlow &&= !["absolute", "fixed"].includes(style.position);
            if (style.position === "fixed") break;
        }
    }
    return [...faults.values()];
}"""


def clipped_text(visitor, sizes=SIZES, find=FIND):
    """What doesn't fit on the visitor's screen, or in the dialog on top, at each size."""
    visitor.page.evaluate(WIDE_FONTS)
    visitor.page.evaluate(SET_OPACITY, "0")
    faults = []
    for width, height in sizes:
        visitor.resize((width, height))
        faults += [f"{width}x{height}: {fault}" for fault in visitor.page.evaluate(find)]
    visitor.page.evaluate(SET_OPACITY, "")
    return faults
