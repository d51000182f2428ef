// The device's backend, which answers from what it last heard until its runtime has started, so that a
// reopened app shows a hand at once.

import { randomHex } from "../core/random.js";
import { Refusal } from "../core/refusal.js";
import { earlyConnection } from "./early-connection.js";
import { keepGame, keepHeard, keepView, keptGame, lastHeard } from "./last-heard.js";

/** @import { NewTable, Sit } from "../core/protocol.js" */
/** @import { Backend, TableListener } from "./types.js" */
/** @typedef {{request: NewTable, person: Sit}} Wish a game against bots, and who is to sit at it */

/** @type {(error: unknown) => undefined} */
function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

/** @param {Backend} device */
export function whileStarting(device) {
  /** After a failure, the next request starts the runtime again. */
  let isStarting = true;

  /** @type {Map<string, Promise<any>>} */
  const underWay = new Map();

  /**
   * Several parts of the page wait for the same answer, and a first move would wait behind each repeat.
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} ask
   * @returns {Promise<T>}
   */
  function shared(name, ask) {
    const answer = underWay.get(name) ?? ask().finally(() => underWay.delete(name));
    underWay.set(name, answer);
    return answer;
  }

  const askInfo = () =>
    shared("info", async () => {
      const info = await device.info();
      isStarting = false;
      keepHeard({ info });
      return info;
    });

  /**
   * Take the seat of a game that was shown as a preview. A repeat does no harm.
   * @param {string} table
   */
  async function sitIfDue(table) {
    const { sit } = keptGame(table) ?? {};
    if (!sit) return;
    await shared(`seat at ${table}`, () => device.sit(table, sit)).catch((error) => {
      if (error.code === "no-table") keepGame(table, null);
      throw error;
    });
    const { view } = keptGame(table) ?? {};
    if (view) keepGame(table, { view });
  }

  /** @type {Backend} */
  const backend = {
    ...device,

    async info() {
      const [info, asking] = [isStarting && lastHeard().info, askInfo()];
      if (!info) return asking;
      asking.catch(ignoreRefusal);
      return info;
    },

    table: async (table) => (isStarting && keptGame(table)?.view) || device.table(table),

    connect(table, claim, listener, leaving) {
      const connect = (/** @type {TableListener} */ to) => {
        /** @type {TableListener} */
        const keeping = {
          ...to,
          message(news) {
            if (news.type === "view") keepView(news);
            to.message(news);
          },
          ended(ending) {
            keepGame(table, null);
            to.ended(ending);
          },
        };
        return device.connect(table, claim, keeping, leaving);
      };
      const kept = keptGame(table);
      if (!isStarting && !kept?.sit) return connect(listener);
      const connectOnceStarted = async (/** @type {TableListener} */ to) => {
        await Promise.all([askInfo(), sitIfDue(table)]);
        return connect(to);
      };
      return earlyConnection(listener.outdated && kept?.view, connectOnceStarted, listener, leaving);
    },

    hint: (table, token) => sitIfDue(table).then(() => device.hint(table, token)),

    async playerTables({ atOnce } = {}) {
      if (atOnce && isStarting) return [];
      // A hand that has been seen is a game like any other, even if its tab was closed before the start.
      for (const { view } of lastHeard().games) await sitIfDue(view.table_id).catch(ignoreRefusal);
      return device.playerTables();
    },
  };

  /** @param {Wish} wish */
  function keptFor(wish) {
    const { ahead } = lastHeard();
    return ahead?.wish === JSON.stringify(wish) ? ahead : undefined;
  }

  /**
   * Have a game ready for the next start. Nobody sits at its table yet, so it is in no list and counts nowhere.
   * @param {Wish} wish
   */
  async function dealAhead(wish) {
    await askInfo();
    const kept = keptFor(wish)?.view.table_id;
    if (kept && (await device.table(kept).catch(ignoreRefusal))?.phase === "lobby") return;
    keepHeard({ ahead: undefined });
    const { table } = await device.createTable(wish.request);
    // As for any deal, our randomness is drawn only after the promise.
    const sit = { ...wish.person, entropy: randomHex() };
    keepHeard({ ahead: { wish: JSON.stringify(wish), sit, view: await device.preview(table, sit) } });
  }

  return {
    backend,
    dealAhead: (/** @type {Wish} */ wish) => dealAhead(wish).catch(ignoreRefusal),
    /** Once the runtime has started, a game is dealt in the usual way, and this one stays for the next start. */
    isDealtAhead: (/** @type {Wish} */ wish) => isStarting && keptFor(wish) !== undefined,
    /**
     * Make it the player's game, once. He sits down when the service has started.
     * @param {Wish} wish
     */
    takeDealtAhead(wish) {
      const ahead = keptFor(wish);
      if (!ahead) return null;
      const { view, sit } = ahead;
      keepHeard({ ahead: undefined });
      keepGame(view.table_id, { view, sit });
      return { table: view.table_id, commitment: view.fairness?.commitment ?? "", entropy: sit.entropy ?? null };
    },
  };
}
