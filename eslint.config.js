// Lint rules for all code, tests included. Rules that need types apply to the source alone.

import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const TESTS = ["**/*.test.{ts,tsx}", "**/*.fixture.ts"];

const REPLAY = "A loop must replay exactly, so it reaches the world only through its context.";
const UNREPEATABLE_GLOBALS = ["Date", "performance", "crypto", "fetch", "setTimeout", "setInterval", "setImmediate"];
const UNREPEATABLE_PROPERTIES = [
  { object: "Math", property: "random" },
  { object: "Promise", property: "race" },
  { object: "Promise", property: "any" },
];

/** A store is written by the module that makes it, which offers functions to the rest. */
const oneWriter = {
  create: (context) => ({
    "MemberExpression[property.name='setState']"({ object }) {
      const { variables } = context.sourceCode.scopeManager.globalScope.childScopes[0];
      const isImported = variables.some(({ name, defs }) => name === object.name && defs[0].type === "ImportBinding");
      if (isImported) context.report({ node: object, message: `Only the module that makes ${object.name} writes it.` });
    },
  }),
};

export default defineConfig(
  globalIgnores(["dist", ".cache", "test-results", "bench/node_modules", "frameworks/{dist,node_modules,.venv}"]),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      // Playwright reads a fixture's needs from its first parameter, which is `{}` when it has none.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
      "no-sequences": ["error", { allowInParentheses: false }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "max-lines": ["error", 300],
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-misused-promises": ["error", { checksVoidReturn: false }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["src/ui/**/*.{ts,tsx}"],
    plugins: { "react-hooks": reactHooks, loopglass: { rules: { "one-writer": oneWriter } } },
    rules: {
      "loopglass/one-writer": "error",
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
    },
  },
  {
    files: ["src/ui/**/*.{ts,tsx}"],
    ignores: ["src/ui/app/router.ts"],
    rules: { "no-restricted-globals": ["error", { name: "history", message: "The router alone writes the address." }] },
  },
  {
    files: ["src/ui/**/*.{ts,tsx}"],
    ignores: ["src/ui/state/queries.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { name: "@tanstack/react-query", message: "Its hooks have a client only as state/queries.ts gives them." },
      ],
    },
  },
  {
    files: ["src/loops/**/*.ts"],
    ignores: TESTS,
    rules: {
      "no-restricted-globals": ["error", ...UNREPEATABLE_GLOBALS.map((name) => ({ name, message: REPLAY }))],
      "no-restricted-properties": ["error", ...UNREPEATABLE_PROPERTIES.map((each) => ({ ...each, message: REPLAY }))],
    },
  },
);
