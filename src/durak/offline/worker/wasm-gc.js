// On iOS and iPadOS 18, WebKit accepts wasm-gc and then crashes the tab: bugs.webkit.org/show_bug.cgi?id=293113.
// Pyodide has two small helpers in wasm-gc, and uses JavaScript instead where they don't compile.

/** What each exports. */
const HELPERS = /JsvError_Check|trampoline_call/;
const LARGEST_HELPER = 4096;

/** @param {AllowSharedBufferSource} code */
function refuseHelper(code) {
  if (code.byteLength <= LARGEST_HELPER && HELPERS.test(new TextDecoder().decode(code)))
    throw new WebAssembly.CompileError("wasm-gc is not safe in this browser");
}

/** Call it before Pyodide is imported. It covers all of WebKit, since a worker can't tell an iPad from a Mac. */
export function refuseWasmGcOnWebKit() {
  if (!navigator.userAgent.includes("AppleWebKit") || navigator.userAgent.includes("Chrome/")) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (code) => {
    refuseHelper(code);
    return compile(code);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [code]) {
      refuseHelper(code);
      return new Module(code);
    },
  });
}
