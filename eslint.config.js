import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".cache/", ".venv/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["web/boot/**"], ignores: ["web/boot/sw.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/boot/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["{bench,tests}/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
