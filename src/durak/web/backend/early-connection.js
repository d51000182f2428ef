// A table's connection that shows a kept view until the service has started. What the player sends meanwhile
// waits, and goes to the service only if that turns out to be at the very same position.

import { sleep } from "../core/dom.js";
import { Refusal } from "../core/refusal.js";

/** @import { TableView } from "../core/protocol.js" */
/** @import { TableConnection, TableListener } from "./types.js" */

/** @type {(view: TableView) => string} `ply` grows with every move, undo and deal. */
const positionOf = ({ ply, phase, hand, legal }) => JSON.stringify([ply, phase, hand, legal]);

/**
 * @param {TableView | undefined} kept with none, the table only waits
 * @param {(listener: TableListener) => Promise<TableConnection>} connect once the service can be asked
 * @param {TableListener} listener
 * @param {AbortSignal} leaving
 * @returns {TableConnection}
 */
export function earlyConnection(kept, connect, listener, leaving) {
  /** @type {(connection: Promise<TableConnection> | null) => void} */
  let settle;
  /** @type {Promise<TableConnection | null>} */
  const confirmed = new Promise((resolve) => {
    settle = resolve;
  });
  leaving.addEventListener("abort", () => settle(null));
  let isConfirmed = false;

  /** @type {TableListener} */
  const checking = {
    message(news) {
      if (isConfirmed) return listener.message(news);
      if (news.type !== "view") return;
      isConfirmed = !kept || positionOf(news) === positionOf(kept);
      settle(isConfirmed ? connecting : null);
      if (!isConfirmed) return listener.outdated?.();
      listener.status("online");
      // Shown again, the same view would ask for the move that is on its way.
      if (JSON.stringify(news) !== JSON.stringify(kept)) listener.message(news);
    },
    status: (state) => (isConfirmed || state !== "online") && listener.status(state),
    ended(ending) {
      settle(null);
      const isLost = kept && !isConfirmed && ending.code === "no-table";
      if (!leaving.aborted) listener.ended(isLost ? { ...ending, cause: "lost" } : ending);
    },
  };

  // Like a socket, it says nothing until the screen is in the page.
  const connecting = sleep(0).then(() => {
    if (kept && !leaving.aborted) {
      listener.status("starting");
      listener.message(kept);
    }
    return connect(checking);
  });
  connecting.catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    checking.ended({ code: error.code, message: error.message });
  });

  return {
    send: async (message, stillDue) => (await confirmed)?.send(message, stillDue) ?? false,
    check: async () => (await confirmed)?.check(),
  };
}
