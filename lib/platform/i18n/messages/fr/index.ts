import accounts from "./accounts.json";
import announcements from "./announcements.json";
import auctions from "./auctions.json";
import binder from "./binder.json";
import branding from "./branding.json";
import commands from "./commands.json";
import common from "./common.json";
import dashboard from "./dashboard.json";
import editor from "./editor.json";
import failure from "./failure.json";
import game from "./game.json";
import hosting from "./hosting.json";
import inbox from "./inbox.json";
import market from "./market.json";
import menus from "./menus.json";
import migration from "./migration.json";
import operations from "./operations.json";
import players from "./players.json";
import plugin from "./plugin.json";
import problems from "./problems.json";
import publishing from "./publishing.json";
import reference from "./reference.json";
import servers from "./servers.json";
import staff from "./staff.json";
import transfer from "./transfer.json";

export const fr = {
  ...common,
  ...failure,
  ...binder,
  ...players,
  ...accounts,
  ...market,
  ...auctions,
  ...inbox,
  ...announcements,
  ...staff,
  ...operations,
  ...dashboard,
  ...editor,
  ...publishing,
  ...branding,
  ...migration,
  ...problems,
  ...transfer,
  ...servers,
  ...hosting,
  ...plugin,
  ...game,
  ...menus,
  ...commands,
  ...reference,
};
