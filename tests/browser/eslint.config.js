import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["app/web/static/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["app/web/static/service-worker.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
  // Some of their functions run in the page.
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
