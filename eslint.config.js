import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "kit/", "target/", "test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { ignores: ["static/**", "examples/**"], languageOptions: { globals: globals.node } },
];
