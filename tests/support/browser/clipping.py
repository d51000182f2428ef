"""Finding text that is cut off, spills out of its box, breaks inside a word or is overlapped."""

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
# Of lines of text, buttons, bubbles and cards in play, those that share a place.
OVERLAPS = """(scope, lines) => {
    const all = (selector) => [...scope.querySelectorAll(selector)]
        .filter((node) => node.checkVisibility({ visibilityProperty: true }));
    const inSight = ({ node, box: { left, right, top, bottom } }) => {
        for (; node; node = node.parentElement) {
            if (getComputedStyle(node).overflow === "visible") continue;
            const box = node.getBoundingClientRect();
            [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
            [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
        }
        return { left, right, top, bottom };
    };
    const boxes = all("button, .button, .bubble, .on-table .card, .hand .card").map((node) => {
        const shape = node.matches(".hand .card") ? node.querySelector("text") ?? node : node;
        const name = node.dataset.card ?? (node.textContent || node.ariaLabel);
        return [node, shape.getBoundingClientRect(), `${node.classList[0]} "${name}"`];
    });
    const things = [...lines, ...boxes].map(([node, box, name]) => ({ node, box, name }));
    // These are made to lie over the rest.
    const layer = (node) => node.closest(".overlay, .notes, .note-actions, .notice, .toast, .news");
    const mayMeet = (a, b) => {
        const either = (selector) => a.closest(selector) || b.closest(selector);
        if (a.contains(b) || b.contains(a)) return true;
        if (a.matches(".card") && b.matches(".card")) return true;
        // Calls, and the others' remarks, may lie only on their own seats.
        const inSeat = either('.bubble[data-look=""], .pile > .seat [data-look="reaction"]');
        if (inSeat) return a.closest(".seat") === b.closest(".seat");
        // Any other bubble is rare, and may lie on anything but the result or a button.
        return either(".bubble") ? !either(".ending, button") : layer(a) !== layer(b);
    };
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    return things.flatMap((a, index) => things.slice(index + 1)
        .filter((b) => meet(a.box, b.box) && !mayMeet(a.node, b.node))
        .filter((b) => meet(inSight(a), inSight(b)))
        .map((b) => `${b.name} overlaps ${a.name}`));
}"""
FIND = """() => {
    const [faults, lines] = [new Map(), []];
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
        // A font's own line is taller than its letters.
        const slack = parseFloat(boxes[0][1].fontSize) * 0.35;
        range.selectNodeContents(text);
        const own = range.getBoundingClientRect();
        for (const { left, right, top, bottom } of range.getClientRects()) {
            const letters = { left, right, top: top + slack / 2, bottom: bottom - slack / 2 };
            lines.push([parent, letters, `"${text.data}"`]);
        }
        // What people have typed may end in an ellipsis, if it is longer than any bot's name.
        const typed = text.length > 7 && parent.closest("bdi, .toolbar-title small");
        if (typed && getComputedStyle(typed).textOverflow === "ellipsis") continue;

        for (const word of text.data.matchAll(/\\p{L}{2,20}/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const broken = range.getClientRects().length > 1 && boxes[0][1].hyphens !== "auto";
            if (broken && !parent.closest(".figures")) fault("breaks inside a word");
        }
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
    return [...faults.values(), ...(OVERLAPS)(scope, lines)];
}""".replace("OVERLAPS", OVERLAPS)


def clipped_text(visitor, sizes=SIZES, find=FIND):
    """What doesn't fit or overlaps on the screen, or in the dialog on top, at each size."""
    visitor.page.evaluate(WIDE_FONTS)
    visitor.page.evaluate(SET_OPACITY, "0")
    faults = []
    for width, height in sizes:
        visitor.resize((width, height))
        faults += [f"{width}x{height}: {fault}" for fault in visitor.page.evaluate(find)]
    visitor.page.evaluate(SET_OPACITY, "")
    return faults
