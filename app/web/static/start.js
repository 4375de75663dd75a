// Starts the page: takes any card's code out of the address, settles which tab is to run, and hands over to Rust.

import init, { close, start } from "./wordwren.js";

const site = new URL(".", location.href).href;
const files = new URL(".", import.meta.url).href;
/** Carries a code across a reload, in this tab alone. */
const CODE = `wordwren code ${site}`;

/** @param {"failed" | "unstarted" | "unfit"} state */
function show(state) {
  document.body.className = state;
}

/** @param {number} milliseconds */
function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** What follows a # is never sent to a server. It is taken out at once, so that nobody copies or bookmarks it. */
function takeCodeFromAddress() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (code) {
    history.replaceState(null, "", location.pathname);
    sessionStorage.setItem(CODE, code);
  }
  return Boolean(code);
}

/** The latest tab is the one that plays. Any other is given a moment to save its place. */
async function takeOverFromOtherTabs() {
  const name = `wordwren ${site}`;
  const { held = [] } = await navigator.locks.query();
  navigator.locks.request(name, { steal: true }, () => new Promise(() => {})).catch(close);
  if (held.some((lock) => lock.name === name)) await wait(500);
}

async function program() {
  const { body } = await fetch(`${files}wordwren.pack`);
  const unpacked = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

async function run() {
  takeCodeFromAddress();
  await init({ module_or_path: program() });

  await takeOverFromOtherTabs();
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("hashchange", () => takeCodeFromAddress() && location.reload());
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && show("failed"));
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && show("failed"));
  // Otherwise an iPad's silent switch mutes the sounds, and not the voice.
  Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "playback" });

  const code = sessionStorage.getItem(CODE);
  sessionStorage.removeItem(CODE);
  await start(site, files, code);
  navigator.serviceWorker.register("service-worker.js").catch(console.warn);
}

document.getElementById("again")?.addEventListener("click", () => location.reload());
if (navigator.serviceWorker && navigator.locks && "DecompressionStream" in window) {
  run().catch((cause) => {
    console.error(cause);
    show("unstarted");
  });
} else {
  show("unfit");
}
