import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../support/page.js";

const { descriptionOf, detailsOf, readCode, writeCode } = await load("backend/nearby/codes.js");
const { noteEntropy, receiveGames, saveGames } = await load("backend/nearby/collecting.js");
const { addTable, knownTable, listingOf } = await load("backend/nearby/known-tables.js");
const { Visit } = await load("backend/nearby/visiting.js");
const { setHostInfo } = await load("core/host.js");

const NAME = "1f4712db-ea17-4bcf-a596-105139dfd8bf.local";
const SDP = `v=0
a=candidate:1 1 udp 2122262783 fd00::1:2 50001 typ host generation 0
a=candidate:2 1 UDP 2122252543 ${NAME} 50002 typ host
a=candidate:3 1 udp 2122260223 192.168.43.1 50003 typ host generation 0
a=candidate:4 1 tcp 1518280447 192.168.43.1 9 typ host tcptype active
a=candidate:5 1 udp 1686052607 203.0.113.7 50005 typ srflx raddr 192.168.43.1 rport 50003
a=ice-ufrag:j+By
a=ice-pwd:Sze3KJtzydkiALim/0JgwnlK
a=fingerprint:sha-256 ${Array(16).fill("00:CA").join(":")}
`.replaceAll("\n", "\r\n");
const OFFER = { from: "host", id: "00ab12cd", ...detailsOf(SDP) };
const CODE = writeCode(OFFER);

function faultOf(text) {
  try {
    return readCode(text) && "none";
  } catch ({ code }) {
    return code;
  }
}

test("a code keeps all that the other phone needs, and only the phone's own UDP addresses", () => {
  const read = readCode(CODE);
  assert.deepEqual(read.places, [
    { address: "192.168.43.1", port: 50003 },
    { address: NAME, port: 50002 },
    { address: "fd00:0000:0000:0000:0000:0000:0001:0002", port: 50001 },
  ]);
  assert.deepEqual(read, { ...OFFER, places: read.places });
  assert.deepEqual({ ...OFFER, ...detailsOf(descriptionOf(read).sdp) }, read);
  assert.equal(descriptionOf(readCode(writeCode({ ...OFFER, from: "guest" }))).type, "answer");
  assert.equal(writeCode({ ...OFFER, places: OFFER.places.slice(0, 1) }).length, 114);
});

test("it is found in a link, and through what a messenger adds", () => {
  const lines = CODE.match(/.{1,30}/g);
  const texts = [
    `https://example.org/durak1h123/#/nearby?c=${CODE}`,
    `Anna, 19:30\n«${lines.join(" \r\n")}» see you`,
    `"${lines.join("\u200b\u00ad")}".`,
    `> ${lines.join("\n> ")}\nSent from my phone`,
  ];
  for (const text of texts) assert.deepEqual(readCode(text), readCode(CODE));
});

test("a wrong code is refused with its cause", () => {
  for (const text of ["", "https://example.org/durak/", "WIFI:S:Dacha;T:WPA;P:secret;;", "durak1 duel H KC/6D"])
    assert.equal(faultOf(text), "code-foreign");
  assert.equal(faultOf(CODE.replace("durak1", "durak2")), "code-newer");
  assert.equal(faultOf(CODE.replace("durak1", "durak0")), "code-older");
  assert.equal(faultOf(CODE.replace("durak1h", "durak1g")), "code-damaged");
  for (let at = 7; at < CODE.length; at++) assert.equal(faultOf(CODE.slice(0, at)), "code-cut");
  for (let at = 10; at < CODE.length; at++)
    assert.equal(faultOf(CODE.slice(0, at) + (CODE[at] === "a" ? "b" : "a") + CODE.slice(at + 1)), "code-damaged");
});

test("no code, however well its checksum fits, adds a line to a description", () => {
  const [place] = OFFER.places;
  const forgeries = [
    { ufrag: "abcd\r\na=candidate:9 1 udp 1 192.0.2.1 1 typ relay" },
    { pwd: `${OFFER.pwd}\n` },
    { pwd: "short" },
    { fingerprint: "ab" },
    { places: [] },
    { places: Array(6).fill(place) },
    { places: [{ ...place, port: 0 }] },
  ];
  for (const forged of forgeries) assert.equal(faultOf(writeCode({ ...OFFER, ...forged })), "code-damaged");
});

const game = (id, seat, entropy) => ({ game_id: id, seat, record: `[Entropy "${entropy}"]\n`, imported: true });

function owing(table, ...numbers) {
  addTable({ id: table });
  for (const number of numbers) noteEntropy(table, number);
}

async function saved(refusalOf = () => null) {
  const games = [];
  const restoreGame = async (one) => (refusalOf(one) ? Promise.reject({ code: refusalOf(one) }) : games.push(one));
  await saveGames({ restoreGame });
  return games;
}

test("a guest takes one game for each deal that he agreed to, from his own seat, and never a rated one", async () => {
  const his = { ...game("his", 1, "00,aa"), rated: true };
  const sent = [
    game("other", 1, "00,cc"),
    game("copy", 1, "00,aa"),
    his,
    game("seat", 0, "00,aa"),
    game("bot", 1, "00,"),
  ];
  owing("near-x", "aa", "bb");
  assert.deepEqual([receiveGames("near-x", sent), receiveGames("near-x", sent)], [true, false]);
  assert.deepEqual(await saved(), [{ ...his, imported: false, watched: false, on_device: true, rated: null }]);
  assert.deepEqual([await saved(), knownTable("near-x").owed], [[], ["bb"]]);
});

test("a game waits until his history can be reached, with no host, and a false one holds up no other", async () => {
  owing("near-y", "aa", "bb", "cc");
  receiveGames("near-y", [game("third", 0, "cc"), game("second", 0, "bb"), game("false", 0, "aa")]);
  assert.deepEqual(await saved(() => "not-loaded"), []);
  const games = await saved((one) => one.game_id === "false" && "bad-record");
  assert.deepEqual([games.map((one) => one.game_id), await saved()], [["second", "third"], []]);
});

test("Home's line for a table holds nothing that a host could break it with", () => {
  const duel = { players: 2 };
  setHostInfo({
    options: { players: [2, 6] },
    presets: { duel },
    conflicts: [],
    levels: [],
    limits: { name_chars: 5 },
  });
  const seats = Array(50).fill({ name: { text: "x" }, kind: "../x", character: 99 });
  const view = { seats, seat: 1, turn: 40, phase: 7, next_rules: { players: 50 }, tally: { durak: "ab" } };
  const { rules, turn, phase, seats: listed } = listingOf(view);
  assert.deepEqual([rules, turn, phase, listed.length], [duel, null, "over", 6]);
  assert.deepEqual([listed[0].name, listed[0].kind, listed[0].character], ["[object Ob", "human", null]);
  assert.equal(listingOf({ ...view, seat: 20 }), null);
});

test("a guest cuts off a host that sends what it should not", (context) => {
  context.mock.method(console, "warn", () => {});
  const [table, other] = ["a".repeat(16), "b".repeat(16)];
  const after = (frames) => {
    const peer = { isUp: true, isClosed: false, send() {} };
    peer.close = () => Object.assign(peer, { isUp: false, isClosed: true }).onchange();
    const visit = new Visit(peer);
    for (const frame of [`table 0 ${table}`, ...frames]) peer.onframe(frame);
    const { isUp } = visit;
    visit.close();
    return isUp;
  };
  assert(after([`table 0 ${table}`, "say 7 {}", "answer 8 200 {}"]));
  const wrong = [[`table 0 ${other}`], ["table 0 ../x"], [new ArrayBuffer(1)], [`say 1 ${"x".repeat(300_000)}`]];
  for (const frames of [...wrong, Array(5000).fill("say 1 {}")]) assert(!after(frames));
  assert.equal(knownTable(`near-${other}`), undefined);
});
