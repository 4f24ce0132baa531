import { defineConfig, globalIgnores } from "eslint/config";
import next from "eslint-config-next/core-web-vitals";
import regexp from "eslint-plugin-regexp";
import typescript from "typescript-eslint";
import { IMPORT_ZONES, MODULE_IDS } from "./scripts/import-zones.js";

const TESTS = ["**/*.test.{ts,tsx}", "test/**", "e2e/**"];

const REACT_RULES = next
  .flatMap(({ rules = {} }) => Object.keys(rules))
  .filter((rule) => /^(react|react-hooks|jsx-a11y)\//.test(rule));

const forbid = (group, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ group, message }] }],
});

const MODULE_HOMES = ["{lib,components,bridge,cli,cli/demo}/modules/**", "app/[(]modules[)]/**"];

const forbidSyntax = (...rules) => ({ "no-restricted-syntax": ["error", ...rules] });

const IMPORTED =
  ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal";
// Whole words only, since an id such as "quest" is also part of other words.
const MODULE_WORD = `/(^|[^a-z])(${MODULE_IDS.join("|")})([^a-z]|$)/i`;
const MODULE_NAME = `/^(${MODULE_IDS.join("|")})$/i`;

const NAMING_A_MODULE = {
  selector: `Literal[value=${MODULE_WORD}], TemplateElement[value.raw=${MODULE_WORD}], Identifier[name=${MODULE_NAME}]`,
  message: "The core names no module: add what it needs to lib/core/module-api/.",
};
const IMPORTING_A_REGISTRY = {
  selector: `${IMPORTED}[value=/\\bmodules\\b/]`,
  message: "Only app/, cli/ and the bridge's entry import a registry of modules.",
};
const IMPORTING_THE_KIT = {
  selector: `${IMPORTED}[value=/module-kit/]`,
  message: "The kit is for modules. The core imports its own files directly.",
};
const DECLARING_AN_ACTION = {
  selector: 'ExpressionStatement[directive="use server"]',
  message: "Server actions live beside their buttons, in an actions.ts under components/.",
};

const ACTIONS = "components/**/actions.ts";
const IN_THE_CORE = [NAMING_A_MODULE, IMPORTING_THE_KIT];

export default defineConfig(
  globalIgnores(["**/.next", "dist", "data", "next-env.d.ts", "test-results", "playwright-report"]),
  next,
  typescript.configs.strict,
  {
    settings: { "import/ignore": ["node_modules"] },
    rules: {
      // Pixel art must reach the browser as drawn, so there is nothing to optimise.
      "@next/next/no-img-element": "off",
      "import/order": [
        "error",
        {
          groups: ["builtin", "external", "internal", "parent", ["sibling", "index"]],
          alphabetize: { order: "asc" },
        },
      ],
      "import/no-duplicates": "error",
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "import/no-restricted-paths": ["error", { zones: IMPORT_ZONES }],
      "@typescript-eslint/consistent-type-imports": "error",
      // A list that modules can add to has a member of type `never` until one of them does.
      "@typescript-eslint/no-redundant-type-constituents": "off",
    },
  },
  // Where two of the next four blocks match a file, the later one replaces the earlier.
  { files: MODULE_HOMES, ignores: [ACTIONS], rules: forbidSyntax(DECLARING_AN_ACTION) },
  {
    files: ["{lib,components,bridge}/**"],
    ignores: [...MODULE_HOMES, ...TESTS],
    rules: forbidSyntax(...IN_THE_CORE, IMPORTING_A_REGISTRY, DECLARING_AN_ACTION),
  },
  {
    files: ["{app,cli,module-kit}/**", "bridge/index.ts"],
    ignores: [...MODULE_HOMES, ...TESTS],
    rules: forbidSyntax(...IN_THE_CORE, DECLARING_AN_ACTION),
  },
  {
    files: [ACTIONS],
    ignores: MODULE_HOMES,
    rules: forbidSyntax(...IN_THE_CORE, IMPORTING_A_REGISTRY),
  },
  {
    // React's rules are slow, and these files have no React in them to check.
    files: ["**/*.{js,ts}"],
    ignores: ["app/**", "components/**", "lib/**/adapter/**"],
    rules: Object.fromEntries(REACT_RULES.map((rule) => [rule, "off"])),
  },
  {
    files: ["app/**", "components/**"],
    rules: forbid(
      ["drizzle-orm", "drizzle-orm/*", "@/lib/**/tables"],
      "Pages call queries and commands.",
    ),
  },
  {
    files: ["lib/**"],
    ignores: ["lib/core/auth/adapter/**", "lib/platform/i18n/adapter/**", ...TESTS],
    rules: forbid(
      ["next", "next/*", "next-*", "react"],
      "Only the auth and i18n adapters know Next.js.",
    ),
  },
  {
    // This code parses text from outside, so a regular expression must run in linear time.
    files: ["lib/**", "bridge/**", "cli/**"],
    ignores: TESTS,
    plugins: { regexp },
    rules: {
      "regexp/no-super-linear-backtracking": "error",
      "regexp/no-super-linear-move": "error",
    },
  },
);
