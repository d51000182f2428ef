// Dragging a card out of the hand. A press that hardly moves stays an ordinary click.

/** @import { CardNode } from "./cards.js" */

const SLACK = 10; // pixels that a finger may wander in a tap

/**
 * @param {HTMLElement} board
 * @param {object} handlers
 * @param {(target: EventTarget | null) => CardNode | undefined} handlers.grab
 * @param {(cardNode: CardNode, point: {x: number, y: number} | null) => void} handlers.drop no point if cancelled
 */
export function enableDrag(board, { grab, drop }) {
  let swallowClick = false;
  board.addEventListener(
    "click",
    (event) => {
      if (swallowClick && event.detail > 0) event.stopPropagation();
      swallowClick = false;
    },
    { capture: true },
  );

  board.addEventListener("pointerdown", (down) => {
    swallowClick = false;
    const cardNode = down.isPrimary && down.button === 0 && grab(down.target);
    if (!cardNode) return;
    const press = new AbortController();
    const start = cardNode.place;
    let dragging = false;
    // The position may have changed under the finger, and the node have become another card.
    const isSame = () => cardNode.place.card === start.card && cardNode.place.pile === start.pile;

    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== down.pointerId) return;
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      dragging ||= Math.hypot(dx, dy) > SLACK;
      if (dragging && isSame()) cardNode.holdAt(start.x + dx, start.y + dy);
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      if (event.pointerId !== down.pointerId) return;
      press.abort();
      if (!dragging) return;
      swallowClick = true;
      cardNode.held = false;
      const { left, top } = board.getBoundingClientRect();
      const dropped = event.type === "pointerup" && isSame();
      drop(cardNode, dropped ? { x: event.clientX - left, y: event.clientY - top } : null);
    };
    addEventListener("pointermove", follow, { signal: press.signal });
    addEventListener("pointerup", release, { signal: press.signal });
    addEventListener("pointercancel", release, { signal: press.signal });
  });
}
