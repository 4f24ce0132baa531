import bingo from "./bingo.json";
import commands from "./commands.json";
import durability from "./durability.json";
import editor from "./editor.json";
import game from "./game.json";
import hosting from "./hosting.json";
import migration from "./migration.json";
import plugin from "./plugin.json";
import problems from "./problems.json";
import reference from "./reference.json";
import servers from "./servers.json";
import site from "./site.json";
import transfer from "./transfer.json";

export const fr = {
  ...site,
  ...editor,
  ...migration,
  ...problems,
  ...transfer,
  ...servers,
  ...hosting,
  ...plugin,
  ...game,
  ...commands,
  ...reference,
  ...bingo,
  ...durability,
};
