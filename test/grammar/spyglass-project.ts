import { pathToFileURL } from "node:url";
import * as core from "@spyglassmc/core";
import { getNodeJsExternals } from "@spyglassmc/core/lib/nodejs.js";
import * as game from "@spyglassmc/java-edition";
import * as json from "@spyglassmc/json";
import * as mcdoc from "@spyglassmc/mcdoc";
import * as nbt from "@spyglassmc/nbt";
import { idsToReport } from "./missing-ids";

function declareSchemas(table, schemas) {
  const source = "mcdoc://vanilla-mcdoc/symbols.json";
  const usage = { type: "declaration" };
  const declare = (query, typeDef) => query.enter({ data: { data: { typeDef } }, usage });
  for (const [name, type] of Object.entries(schemas.mcdoc))
    declare(table.query(source, "mcdoc", name), type);
  for (const [name, cases] of Object.entries(schemas["mcdoc/dispatcher"])) {
    const dispatcher = table.query(source, "mcdoc/dispatcher", name).enter({ usage });
    for (const [key, type] of Object.entries(cases))
      dispatcher.member(key, (member) => declare(member, type));
  }
}

/** Spyglass's own initializer downloads the game's data. This one takes it from the report. */
const teachGame = (version, { commands, registries, schemas }) =>
  function teach(context) {
    const { meta } = context;
    const summary = { commands, registries, blocks: {}, fluids: {} };
    const registrars = {
      schemas: (table) => declareSchemas(table, schemas),
      registries: game.dependency.symbolRegistrar(summary, version),
    };
    for (const [checksum, registrar] of Object.entries(registrars))
      meta.registerSymbolRegistrar(checksum, { checksum, registrar });
    meta.registerUriBinder(game.binder.uriBinder);
    game.registerMcdocAttributes(meta, commands, version);
    json.getInitializer()(context);
    game.json.initialize(context);
    game.mcf.initialize(context, commands, version);
    nbt.initialize(context);
    return { loadedVersion: version };
  };

/** `folder` must be empty. `onCrash` hears of Spyglass's own exceptions, which it only logs. */
export async function openProject({ folder, version, report, onCrash }) {
  const root = `${pathToFileURL(folder)}/`;
  const logger = { log() {}, info() {}, warn() {}, error: onCrash };
  const project = new core.Project({
    logger,
    cacheRoot: root,
    projectRoots: [root],
    externals: getNodeJsExternals({ cacheRoot: root, logger }),
    initializers: [mcdoc.initialize, teachGame(version, report)],
    defaultConfig: {
      ...core.VanillaConfig,
      env: { ...core.VanillaConfig.env, dependencies: [], permissionLevel: 4 },
      lint: { undeclaredSymbol: idsToReport(report) },
    },
  });
  await project.init();
  await project.ready();
  return project;
}
