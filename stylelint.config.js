// Holds the style sheets to the browser floor in package.json.

/** A browser without one of these loses only a nicety, or has another rule for the same thing. */
const OPTIONAL = [
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: OPTIONAL, partialImplementation: true, prefix: true } }],
    // The plugin knows no units. Chrome 105 lacks these, so they go through --window.
    "declaration-property-unit-disallowed-list": { "/^(?!--window$)/": ["dvh", "svh", "lvh"] },
  },
};
