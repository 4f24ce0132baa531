import path from "node:path";
import { startBridge } from "@/bridge";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { newToken } from "@/lib/platform/base/tokens";
import type { Site } from "@/lib/platform/site/site";
import { startSimulator } from "@/simulator";
import type { CleanUp } from "../clean-up";
import type { Settings } from "../settings/settings";
import { keepBidding } from "./auctions";
import { CAST, castMember, PLAYERS_ONLINE } from "./cast";
import { checkGame } from "./check-game";
import { demoPlayer } from "./demo-player";
import { DEMO_MODULES } from "./modules";
import { SERVER_NAME } from "./stage";

const POCKET_CENTS = 250_000;
const AUTOSAVE_MS = 5000;

/** Starts a simulated server and the real bridge, which calls the site over HTTP as usual. */
export async function startGame(site: Site, settings: Settings, cleanUp: CleanUp): Promise<void> {
  const serverDir = path.join(settings.dataFolder, "game");
  const game = await startSimulator({
    ...Object.fromEntries(
      DEMO_MODULES.flatMap(({ gameOptions = {} }) => Object.entries(gameOptions)),
    ),
    dir: serverDir,
    flavour: "paper",
    version: "26.1",
    essentials: true,
    mods: DEMO_MODULES.flatMap(({ mods }) => mods?.() ?? []),
    broadcastRconToOps: false,
  });
  cleanUp(() => game.stop());
  await checkGame(
    serverDir,
    DEMO_MODULES.flatMap(({ needsCheck }) => needsCheck ?? []),
  );
  // The visitor joins last, so that the others' join messages are not in their chat.
  for (const { name, uuid } of CAST.slice(0, PLAYERS_ONLINE).reverse()) game.join(name, { uuid });
  for (const { uuid } of CAST) game.economy.balances.set(uuid, POCKET_CENTS);
  site.demoGame = demoPlayer(game, game.player(castMember(0).name));

  const autosave = setInterval(() => {
    game.save();
    // Only tests read this record, and it would grow for ever.
    game.received.length = 0;
  }, AUTOSAVE_MS);
  cleanUp(() => clearInterval(autosave));

  const key = newToken();
  await setServerKey(site, SERVER_NAME, key);
  const log = (line: string) => console.log(`Bridge: ${line}`);
  const bridge = await startBridge({ serverDir, url: settings.siteUrl, key, log, economy: true });
  cleanUp(() => bridge.stop());
  const server = await findServer(site.db, key);
  if (server) cleanUp(keepBidding({ context: site, server }));
  for (const { play } of DEMO_MODULES) if (play && server) cleanUp(play(site, game, server));
}
