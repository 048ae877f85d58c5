import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "**/*.spec.ts"];
const IMPURE = "The rules are pure: chance comes from Dice, and the time from the server.";

export default defineConfig(
  globalIgnores([".next", ".types", "dist", "shirma-data", "test-results", "next-env.d.ts"]),
  { files: ["{app,client}/**/*.{ts,tsx}"], extends: [next] },
  typescript.configs.strict,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
      "@typescript-eslint/no-dynamic-delete": "off",
      eqeqeq: "error",
      "no-warning-comments": "error",
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    files: ["{app,client}/**"],
    // Images are sized by the server when they are uploaded, and served only to their seats.
    rules: { "@next/next/no-img-element": "off" },
  },
  {
    files: ["rules/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: IMPURE },
        { object: "Date", property: "now", message: IMPURE },
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: IMPURE },
      ],
      "no-restricted-globals": [
        "error",
        ..."console crypto document fetch globalThis performance process setInterval setTimeout window"
          .split(" ")
          .map((name) => ({ name, message: IMPURE })),
      ],
    },
  },
);
