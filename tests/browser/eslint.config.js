import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

/** The oldest that the scripts must run in, as `docs/playing.md` promises. */
const BROWSERS = ["safari 15.4", "ios_saf 15.4", "chrome 105", "edge 105", "firefox 121"];

export default [
  js.configs.recommended,
  {
    files: ["tests/browser/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    // These files share one scope. The type checker sees them together, and finds undefined names.
    files: ["templates/script/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }], eqeqeq: "error" },
  },
  {
    // Those browsers have all of ES2022 but two things. `tsconfig.json` holds methods to the same year.
    files: ["templates/script/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat, "es-x": es },
    // Without the full screen, the large view fills the window.
    settings: { browsers: BROWSERS, polyfills: ["document.fullscreenElement", "document.exitFullscreen"] },
    rules: {
      "compat/compat": "error",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
    },
  },
  {
    // The one exception: this is why the sheet maker needs Safari 16.4.
    files: ["templates/script/maker/worker.js"],
    settings: { polyfills: ["DecompressionStream"] },
  },
];
