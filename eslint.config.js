import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["**/dist*/", "**/target/", "playwright-report/", "test-results*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["web/**"], languageOptions: { globals: globals.node } },
  // Journeys and benchmarks hold functions that they send to the browser to run.
  { files: ["web/*.js", "tests/**", "bench/**"], languageOptions: { globals: globals.browser } },
  // The browser floor, which is in package.json. floor.js is for the browsers below it.
  { files: ["web/**/*.js"], ...compat.configs["flat/recommended"], languageOptions: { ecmaVersion: 2022 } },
  { files: ["web/floor.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  { files: ["web/worker/*.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
];
