import { readdirSync } from "node:fs";
import { defineConfig, globalIgnores } from "eslint/config";
import next from "eslint-config-next/core-web-vitals";
import regexp from "eslint-plugin-regexp";
import typescript from "typescript-eslint";

/** The layers of lib/, from the ground up. Each may import only those before it. */
const LAYERS = [
  "platform",
  "contracts",
  "content",
  "core",
  "features",
  "link",
  "admin",
  "tcg-plugin",
  "api",
  "modules",
];

/** In these layers, a folder may not import the folders beside it. */
const INDEPENDENT_SIBLINGS = ["features", "link", "admin"];

const TESTS = ["**/*.test.{ts,tsx}", "test/**", "e2e/**"];

const foldersIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);

const unplaced = foldersIn("lib").filter((name) => !LAYERS.includes(name));
if (unplaced.length > 0) throw new Error(`Move lib/${unplaced[0]} into one of the layers.`);

const layerZones = LAYERS.map((layer, height) => ({
  target: `./lib/${layer}`,
  from: "./lib",
  except: LAYERS.slice(0, height + 1).map((allowed) => `./${allowed}`),
  message: "A layer of lib/ imports only the layers below it: see docs/architecture.md.",
}));

const siblingZones = INDEPENDENT_SIBLINGS.flatMap((layer) =>
  foldersIn(`lib/${layer}`).map((name) => ({
    target: `./lib/${layer}/${name}`,
    from: `./lib/${layer}`,
    except: [`./${name}`],
    message: `The folders of lib/${layer}/ are independent: move what two of them need to a lower layer.`,
  })),
);

const zones = [
  ...layerZones,
  ...siblingZones,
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
    except: ["./platform/base", "./contracts", "./content/config/encodings.ts", "./modules"],
    message: "The bridge builds to one file that needs only Node.",
  },
  {
    target: "./simulator",
    from: ["./app", "./components", "./cli", "./bridge", "./lib"],
    message: "The simulator shares no code with what it tests.",
  },
  {
    target: ["./{app,components,cli}/**", "./lib/!(core)/**", "./lib/core/!(progression)/**"],
    from: "./lib/core/ledger/post.ts",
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
  "lib/platform/i18n/messages/*/index.ts",
  // The one table of refusal codes.
  "lib/platform/base/refusal.ts",
  "simulator/**",
  "bench/**",
];

const forbidSyntax = (...selectors) => ({
  "no-restricted-syntax": [
    "error",
    ...selectors.map((selector) => ({
      selector,
      message:
        "The core knows no module: go through lib/core/module-api/, or a registry from the top.",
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
