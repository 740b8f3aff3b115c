const js = require("@eslint/js");

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-shadow": "error", "prefer-const": "error" } },
  // The type checker knows the browser's globals, and reports any other name.
  { files: ["assets/**/*.js", "scripts/guest/*.cjs"], rules: { "no-undef": "off" } },
  {
    files: ["scripts/*.cjs", "scripts/web/*.cjs"],
    languageOptions: { globals: { console: false, process: false, URL: false, window: false } },
  },
];
