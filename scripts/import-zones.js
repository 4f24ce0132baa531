// Who may import what. ESLint's `import/no-restricted-paths` enforces these zones.
import { readdirSync } from "node:fs";
import { inRoot } from "../bin/root.js";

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

/** @param {string} folder */
const foldersIn = (folder) =>
  readdirSync(inRoot(folder), { withFileTypes: true })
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

export const MODULE_IDS = foldersIn("lib/modules");

/**
 * Where a module may keep its code: under each root, the folders of its own.
 * @param {string} id
 */
const foldersOfModule = (id) => ({
  app: [`(modules)/(${id})`],
  bridge: [`modules/${id}`],
  cli: [`demo/modules/${id}`, `modules/${id}`],
  components: [`modules/${id}`],
  lib: [`modules/${id}`],
});

const moduleZones = MODULE_IDS.flatMap((id) => {
  const roots = Object.entries(foldersOfModule(id));
  return roots.map(([root, own]) => ({
    target: roots.flatMap(([inside, folders]) => folders.map((one) => `./${inside}/${one}`)),
    from: `./${root}`,
    except: own.map((folder) => `./${folder}`),
    message:
      "A module imports only its own files and module-kit/: see docs/reference/writing-modules.md.",
  }));
});

/** The parts of the kit that each root may import. Each would break in another's bundle. */
const KIT_PARTS = {
  app: ["shared", "items", "nbt", "files", "site", "routes", "pages", "market", "ui", "controls"],
  bridge: ["shared", "items", "nbt", "bridge"],
  cli: ["shared", "items", "nbt", "files", "site", "demo", "command-line"],
  components: [
    "shared",
    "items",
    "files",
    "site",
    "pages",
    "market",
    "ui",
    "controls",
    "sums",
    "editor",
  ],
  lib: ["shared", "items", "nbt", "files", "site", "pictures"],
};

const kitZones = Object.entries(KIT_PARTS).map(([root, parts]) => ({
  target: `./${root}`,
  from: "./module-kit",
  except: parts.map((part) => `./${part}.ts`),
  message: `Code in ${root}/ may import only these parts of the kit: ${parts.join(", ")}.`,
}));

export const IMPORT_ZONES = [
  ...layerZones,
  ...siblingZones,
  ...moduleZones,
  ...kitZones,
  {
    target: "./lib",
    from: ["./app", "./components", "./cli", "./bridge", "./simulator", "./test"],
  },
  { target: "./components", from: ["./app", "./cli", "./bridge", "./simulator"] },
  { target: "./app", from: ["./cli", "./bridge", "./simulator"] },
  { target: "./bridge", from: ["./app", "./components", "./cli", "./simulator"] },
  {
    target: [
      "./bridge",
      "./module-kit/bridge.ts",
      "./module-kit/shared.ts",
      "./module-kit/items.ts",
      "./module-kit/nbt.ts",
    ],
    from: "./lib",
    except: [
      "./platform/base",
      "./platform/i18n/locales.ts",
      "./contracts",
      "./content/config/encodings.ts",
      "./modules",
    ],
    message: "The bridge builds to one file that needs only Node.",
  },
  {
    target: "./simulator",
    from: ["./app", "./components", "./cli", "./bridge", "./lib", "./module-kit"],
    message: "The simulator shares no code with what it tests.",
  },
  {
    target: [
      "./{app,components,cli,module-kit}/**",
      "./lib/!(core)/**",
      "./lib/core/!(progression)/**",
    ],
    from: "./lib/core/ledger/post.ts",
    message: "Call settle, so that no gain misses its discovery.",
  },
];
