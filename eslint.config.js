import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/dist*/", "**/target/", "playwright-report/", "test-results*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["web/**"], languageOptions: { globals: globals.node } },
  // Journeys and benchmarks hold functions that they send to the browser to run.
  { files: ["web/*.js", "tests/**", "bench/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/*.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
];
