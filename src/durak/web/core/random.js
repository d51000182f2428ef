/** 256 random bits in hexadecimal. Unlike the rest of `crypto`, this works on plain HTTP. */
export function randomHex() {
  return [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
