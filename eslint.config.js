import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["resources/web/**", "tests/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "tests/web/**"], languageOptions: { globals: globals.node } },
];
