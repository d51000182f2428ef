// The codes that two phones show each other: all of a session description that is not always the same.
//
// A code is "durak", the version, "h" from a host or "g" from a guest, the number of characters that follow as
// three digits, and one number in base 62. Later versions must keep the part before the number, so that a phone can
// say which of the two needs an update. The host shows its code in a link, as /nearby?c=CODE. White space and any
// text around a code are ignored. These are the number's bytes:
//
//   1                    the value 1
//   4                    an id, which the host draws and the guest repeats
//   32                   the SHA-256 fingerprint of the phone's certificate
//   1 + n, twice         ice-ufrag and ice-pwd, each after its length
//   7 or 19, 1-5 times   a UDP host candidate: its kind (0 IPv4, 1 a .local name, 2 IPv6), its address and its port
//   4                    FNV-1a of the letter "h" or "g", followed by the four rows above in hexadecimal

import { Refusal } from "../../core/refusal.js";

/** @typedef {{address: string, port: number}} Place */
/**
 * @typedef {object} Code
 * @property {"host" | "guest"} from
 * @property {string} id in hexadecimal; the host draws it, and the guest repeats it
 * @property {string} fingerprint in hexadecimal
 * @property {string} ufrag
 * @property {string} pwd
 * @property {Place[]} places
 */

/** It changes with the format of the codes or the channel, and with any change that an older page can't follow. */
const VERSION = 1;
const HEAD = /durak(\d{1,3})([hg])(\d{3})(?=([0-9A-Za-z]*))/g;
/** Messengers take "_" for italics, and join "--" into a dash. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LONGEST_TEXT = 5000;
const MOST_PLACES = 5;
export const LONGEST_FRAME = 262_144;

/** @type {(number: number, bytes: number) => string} */
const hex = (number, bytes) => number.toString(16).padStart(2 * bytes, "0");
/** @type {(text: string, size: number) => string[]} */
const pieces = (text, size) => text.match(new RegExp(`.{${size}}`, "g")) ?? [];
const bytesOf = (/** @type {string} */ digits) => pieces(digits, 2).map((pair) => Number.parseInt(pair, 16));
const hexOf = (/** @type {number[]} */ bytes) => bytes.map((byte) => hex(byte, 1)).join("");

/** @param {string} address */
function expandIPv6(address) {
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].map((group) => group.padStart(4, "0")).join("");
}

/**
 * The kinds of address, the likeliest to work first. A browser hides its own behind a name until it has the camera.
 * @type {{form: RegExp, bytes: number, pack: (address: string) => string, unpack: (digits: string) => string}[]}
 */
const KINDS = [
  {
    form: /^(\d{1,3}\.){3}\d{1,3}$/,
    bytes: 4,
    pack: (address) => hexOf(address.split(".").map(Number)),
    unpack: (digits) => bytesOf(digits).join("."),
  },
  {
    form: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local$/,
    bytes: 16,
    pack: (address) => address.slice(0, 36).replaceAll("-", ""),
    unpack: (digits) => digits.replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, "$1-$2-$3-$4-$5.local"),
  },
  {
    form: /^[0-9a-f]{0,4}(:[0-9a-f]{0,4}){2,7}$/,
    bytes: 16,
    pack: expandIPv6,
    unpack: (digits) => pieces(digits, 4).join(":"),
  },
];

const kindOf = (/** @type {Place} */ { address }) => KINDS.findIndex(({ form }) => form.test(address));

/** FNV-1a. It finds slips, and is no signature. */
const checksum = (/** @type {string} */ text) =>
  hex([...text].reduce((sum, char) => Math.imul(sum ^ char.charCodeAt(0), 0x1000193), 0x811c9dc5) >>> 0, 4);

/**
 * From the browser's own description, once it has gathered its candidates.
 * @param {string} sdp
 * @returns {Omit<Code, "from" | "id">}
 */
export function detailsOf(sdp) {
  const field = (/** @type {string} */ name) => new RegExp(`^a=${name}(\\S+)`, "m").exec(sdp)?.[1] ?? "";
  const places = [...sdp.toLowerCase().matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gm)]
    .map(([, address, port]) => ({ address, port: Number(port) }))
    .filter((place) => kindOf(place) >= 0)
    .sort((a, b) => kindOf(a) - kindOf(b));
  return {
    fingerprint: field("fingerprint:sha-256 ").replaceAll(":", "").toLowerCase(),
    ufrag: field("ice-ufrag:"),
    pwd: field("ice-pwd:"),
    places: places.slice(0, MOST_PLACES),
  };
}

/** @param {Code} code */
export function writeCode({ from, id, fingerprint, ufrag, pwd, places }) {
  const words = [ufrag, pwd].map((word) => hexOf([word.length, ...new TextEncoder().encode(word)]));
  const packed = places.map(
    (place) => hex(kindOf(place), 1) + KINDS[kindOf(place)].pack(place.address) + hex(place.port, 2),
  );
  const body = [id, fingerprint, ...words, ...packed].join("");
  let text = "";
  for (let rest = BigInt(`0x1${body}${checksum(from[0] + body)}`); rest > 0n; rest /= 62n)
    text = DIGITS[Number(rest % 62n)] + text;
  return `durak${VERSION}${from[0]}${String(text.length).padStart(3, "0")}${text}`;
}

/**
 * Finds a code in whatever was scanned or pasted, or refuses with the cause.
 * @param {string} text
 * @returns {Code}
 */
export function readCode(text) {
  const joined = text.slice(0, LONGEST_TEXT).replace(/[\s\p{Cf}>]/gu, "");
  // A link's own address may look like the beginning of a code.
  const found = [...joined.matchAll(HEAD)].at(-1);
  if (!found) throw new Refusal({ code: /durak\d{1,3}[hg]\d*$/.test(joined) ? "code-cut" : "code-foreign" });
  const [, version, from, length, rest] = found;
  if (Number(version) !== VERSION) throw new Refusal({ code: Number(version) > VERSION ? "code-newer" : "code-older" });
  if (rest.length < Number(length)) throw new Refusal({ code: "code-cut" });
  const number = [...rest.slice(0, Number(length))].reduce((sum, char) => sum * 62n + BigInt(DIGITS.indexOf(char)), 0n);
  const digits = number.toString(16);
  const body = digits.slice(1, -8);
  const code = digits.slice(-8) === checksum(from + body) && unpack(body);
  if (!code) throw new Refusal({ code: "code-damaged" });
  return { from: from === "h" ? "host" : "guest", ...code };
}

/**
 * Every field is rebuilt from bytes or held to its alphabet, so none can add a line to a description.
 * @param {string} body
 */
function unpack(body) {
  let at = 0;
  const take = (/** @type {number} */ bytes) => {
    at += 2 * bytes;
    return body.slice(at - 2 * bytes, at);
  };
  const takeNumber = (/** @type {number} */ bytes) => Number.parseInt(take(bytes), 16);
  const takeWord = () => String.fromCharCode(...bytesOf(take(takeNumber(1))));
  const [id, fingerprint, ufrag, pwd] = [take(4), take(32), takeWord(), takeWord()];
  const places = [];
  while (at < body.length) {
    const kind = KINDS[takeNumber(1)];
    if (!kind) return null;
    places.push({ address: kind.unpack(take(kind.bytes)), port: takeNumber(2) });
  }
  const isWhole = at === body.length && places.length > 0 && places.length <= MOST_PLACES;
  const isPlain = /^[A-Za-z0-9+/]{4,64}$/.test(ufrag) && /^[A-Za-z0-9+/]{22,64}$/.test(pwd);
  return isWhole && isPlain && places.every(({ port }) => port > 0) ? { id, fingerprint, ufrag, pwd, places } : null;
}

/**
 * The other phone's description, from what `readCode` gave.
 * @param {Code} code
 */
export function descriptionOf({ from, fingerprint, ufrag, pwd, places }) {
  const lines = [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${pwd}`,
    `a=fingerprint:sha-256 ${pieces(fingerprint.toUpperCase(), 2).join(":")}`,
    // The host begins the handshake, since it is the last to have both codes. A guest's would time out
    // meanwhile, and would be mixed up with that of anyone else who has scanned the same code.
    `a=setup:${from === "host" ? "active" : "passive"}`,
    "a=sctp-port:5000",
    `a=max-message-size:${LONGEST_FRAME}`,
    ...places.map(
      ({ address, port }, n) => `a=candidate:${n} 1 udp ${2_122_260_223 - 256 * n} ${address} ${port} typ host`,
    ),
  ];
  return { type: /** @type {RTCSdpType} */ (from === "host" ? "offer" : "answer"), sdp: `${lines.join("\r\n")}\r\n` };
}
