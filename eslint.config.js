import { defineConfig, globalIgnores } from "eslint/config";
import next from "eslint-config-next/core-web-vitals";
import regexp from "eslint-plugin-regexp";
import typescript from "typescript-eslint";

/** The folders of lib/, from the ground up. Each may import only those before it. */
const LAYERS = `base db site i18n minecraft protocol
  catalog config extension players auth ledger mirrored
  inbox news art binder deliveries servers progression
  recycling packs market trades shop leaderboards profiles
  game transfer publishing migration mirror moderation backups api modules`.split(/\s+/);

const TESTS = ["**/*.test.{ts,tsx}", "test/**", "e2e/**"];

const layerZones = LAYERS.map((layer, height) => ({
  target: `./lib/${layer}`,
  from: "./lib",
  except: LAYERS.slice(0, height + 1).map((allowed) => `./${allowed}`),
  message: "Imports in lib/ run downwards: see LAYERS in eslint.config.js.",
}));

const zones = [
  ...layerZones,
  {
    target: "./lib",
    from: ["./app", "./components", "./cli", "./bridge", "./simulator", "./test"],
  },
  { target: "./components", from: ["./app", "./cli", "./bridge", "./simulator"] },
  { target: "./app", from: ["./cli", "./bridge", "./simulator"] },
  { target: "./bridge", from: ["./app", "./components", "./cli", "./simulator"] },
  {
    target: "./bridge",
    from: "./lib",
    except: ["./base", "./minecraft", "./protocol", "./config/encodings.ts", "./modules"],
    message: "The bridge builds to one file that needs only Node.",
  },
  {
    target: "./simulator",
    from: ["./app", "./components", "./cli", "./bridge", "./lib"],
    message: "The simulator shares no code with what it tests.",
  },
  {
    target: ["./app", "./components", "./cli", "./lib/!(progression)/**"],
    from: "./lib/ledger/post.ts",
    message: "Call settle, so that no gain misses its discovery.",
  },
];

const REACT_RULES = next
  .flatMap(({ rules = {} }) => Object.keys(rules))
  .filter((rule) => /^(react|react-hooks|jsx-a11y)\//.test(rule));

const forbid = (group, message) => ({
  "no-restricted-imports": ["error", { patterns: [{ group, message }] }],
});

const MODULE_NAMES = "bingo|durability";
const MODULE_HOMES = [
  "{lib,components,bridge,cli/demo}/modules/**",
  `app/**/@(${MODULE_NAMES})/**`,
  "lib/i18n/messages/*/index.ts",
  // The one table of refusal codes.
  "lib/base/refusal.ts",
  "simulator/**",
  "bench/**",
];

const forbidSyntax = (...selectors) => ({
  "no-restricted-syntax": [
    "error",
    ...selectors.map((selector) => ({
      selector,
      message: "The core knows no module: go through lib/extension/, or a registry from the top.",
    })),
  ],
});

const IMPORTED =
  ":matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal";
const NAMING = [
  `Literal[value=/${MODULE_NAMES}/i]`,
  `TemplateElement[value.raw=/${MODULE_NAMES}/i]`,
  `Identifier[name=/${MODULE_NAMES}/i]`,
];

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
      "import/no-restricted-paths": ["error", { zones }],
      "@typescript-eslint/consistent-type-imports": "error",
    },
  },
  {
    files: ["{lib,components,bridge}/**"],
    ignores: [...MODULE_HOMES, ...TESTS],
    rules: forbidSyntax(...NAMING, `${IMPORTED}[value=/\\bmodules\\b/]`),
  },
  {
    files: ["{app,cli}/**", "bridge/{index,command,options}.ts"],
    ignores: [...MODULE_HOMES, ...TESTS],
    rules: forbidSyntax(...NAMING),
  },
  {
    // They are slow, and these files have no React for them to check.
    files: ["**/*.{js,ts}"],
    ignores: ["app/**", "components/**", "lib/*/adapter/**"],
    rules: Object.fromEntries(REACT_RULES.map((rule) => [rule, "off"])),
  },
  {
    files: ["app/**", "components/**"],
    rules: forbid(
      ["drizzle-orm", "drizzle-orm/*", "@/lib/*/tables", "@/lib/modules/*/tables"],
      "Pages call queries and commands.",
    ),
  },
  {
    files: ["lib/**"],
    ignores: ["lib/auth/adapter/**", "lib/i18n/adapter/**", ...TESTS],
    rules: forbid(
      ["next", "next/*", "next-*", "react"],
      "Only the auth and i18n adapters know Next.js.",
    ),
  },
  {
    // These read what others wrote, so a pattern's time must be linear in its input.
    files: ["lib/**", "bridge/**", "cli/**"],
    ignores: TESTS,
    plugins: { regexp },
    rules: {
      "regexp/no-super-linear-backtracking": "error",
      "regexp/no-super-linear-move": "error",
    },
  },
);
