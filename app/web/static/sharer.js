// The worker that exchanges with the class folder. The page sends its own compiled program with each order.

import init, { obey } from "./wordwren.js";

/** @param {MessageEvent<[WebAssembly.Module, string]>} message */
onmessage = async ({ data: [program, order] }) => {
  await init({ module_or_path: program });
  postMessage(await obey(order));
};

// The page then starts another.
addEventListener("unhandledrejection", () => postMessage(null));
