// Python's memory after its imports, from which a later start is three times as fast. It holds the
// state of `random` too, so the service must draw from `SystemRandom` alone.
//
// Half of its 30 MB is zeros. Leaving those out is several times as quick to undo as gzip.

import { siteCache } from "./downloads.js";

const ADDRESS = new URL("snapshot", import.meta.url);
const BLOCK = 1 << 16;

/** @param {Uint8Array<ArrayBuffer>} memory */
export async function saveSnapshot(memory) {
  const blocks = Array.from({ length: Math.ceil(memory.length / BLOCK) }, (_, index) =>
    memory.subarray(index * BLOCK, (index + 1) * BLOCK),
  );
  const isKept = blocks.map(({ buffer, byteOffset, length }) =>
    new Uint32Array(buffer, byteOffset, length / 4).some(Boolean),
  );
  const headers = { "Whole-Length": String(memory.length), "Kept-Blocks": isKept.map(Number).join("") };
  const content = new Blob(blocks.filter((_, index) => isKept[index]));
  await (await siteCache)?.put(ADDRESS, new Response(content, { headers }));
}

export async function savedSnapshot() {
  const saved = await (await siteCache)?.match(ADDRESS);
  if (!saved) return undefined;
  const memory = new Uint8Array(Number(saved.headers.get("Whole-Length")));
  let rest = new Uint8Array(await saved.arrayBuffer());
  for (const [index, isKept] of [...(saved.headers.get("Kept-Blocks") ?? "")].entries()) {
    if (isKept === "0") continue;
    memory.set(rest.subarray(0, BLOCK), index * BLOCK);
    rest = rest.subarray(BLOCK);
  }
  return memory;
}

export const dropSnapshot = async () => (await siteCache)?.delete(ADDRESS);
