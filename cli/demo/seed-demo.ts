import { sql } from "drizzle-orm";
import { liveCatalog } from "@/lib/content/config/versions";
import { hasAdmin } from "@/lib/core/auth/accounts";
import { DEMO_NAMES } from "@/lib/core/auth/demo-sign-in";
import { acceptInvitation, invite } from "@/lib/core/auth/invitations";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { switchOnByDefault } from "@/lib/core/module-api/switches";
import { expireOffers } from "@/lib/features/market/close-offer";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { OPERATOR, type Right, type Role } from "@/lib/platform/base/actor";
import { pickOne, seededRandom } from "@/lib/platform/base/random";
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { newToken } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Site } from "@/lib/platform/site/site";
import { seedConfig } from "../site/seed-config";
import { greetEveryone } from "./announcing";
import { stageAuctions } from "./auctions";
import { CAST, type SimulatedPlayer } from "./cast";
import { COLLEAGUE, leaveDraft } from "./colleague";
import { give, hunt, openEverything } from "./collecting";
import * as dealing from "./dealing";
import { loseTrackOfDelivery, skipOldMessages } from "./delivering";
import { joinEvents, scheduleEvents } from "./events";
import { DEMO_MODULES } from "./modules";
import { DAYS_OF_SALES, leaveOffers, tradeForADay } from "./month-of-sales";
import { DAYS_OF_VISITS, passersBy } from "./passers-by";
import { catchUpOnNews, dressPlayers, giveStaffWork, welcomeVisitor } from "./scenes";
import { SERVER_NAME, type Stage } from "./stage";
import { answerTickets } from "./tickets";
import { playInOrder, type Until } from "./timeline";

/** The whole cast plays on its first day and yesterday. In between, each member plays once a week. */
function playersOn(daysAgo: number): readonly SimulatedPlayer[] {
  if (daysAgo > DAYS_OF_SALES) return [];
  if (daysAgo === DAYS_OF_SALES || daysAgo === 1) return CAST;
  return CAST.filter((_, index) => (daysAgo + index) % 7 === 0);
}

const PASTIMES = [
  dealing.buySomething,
  dealing.buySomething,
  dealing.orderSomething,
  dealing.fillSomething,
  dealing.recycleAndShop,
  dealing.swapSomething,
];

async function setStage(context: Site): Promise<Stage> {
  const key = newToken();
  await setServerKey(context, SERVER_NAME, key);
  const server = await findServer(context.db, key);
  if (!server) throw new Error("The simulated server was not registered.");
  return { context, server, catalog: await liveCatalog(context.db, context.now()) };
}

async function playDay(stage: Stage, daysAgo: number, pass: (ms: number) => void): Promise<void> {
  const { context } = stage;
  const boosters = [...stage.catalog.boosters.values()];
  await expireOffers(context);
  for (const player of playersOn(daysAgo)) {
    await hunt(stage, player);
    await give(stage, player, "dust", 80 + context.random(player.zeal), "Simulated vote reward");
    await give(stage, player, "money", 2000 + 100 * context.random(40));
    if (context.random(250) < player.zeal)
      await give(
        stage,
        player,
        pickOne(context.random, boosters).asset,
        2,
        "Simulated store order",
      );
    await joinEvents(stage, player);
    await openEverything(stage, player);
    await dealing.sellSomething(stage, player);
    await pickOne(context.random, PASTIMES)(stage, player);
    pass((3 + context.random(20)) * MINUTE_MS);
    await finishDueTrades(context);
  }
}

/** The password is random and thrown away: the demo signs in with one click. */
async function hire(
  context: Context,
  role: Role,
  rights: Right[] = [],
  name = DEMO_NAMES[role],
): Promise<void> {
  const token = (await invite(context, OPERATOR, { name, role, rights })).split("/").at(-1) ?? "";
  await acceptInvitation(context, { token, name, password: newToken() });
}

/**
 * Simulates the players' history through the real commands. The admins are created last, so their
 * existence shows that this has already been done.
 */
async function playCast(site: Site, until: Until): Promise<void> {
  if (await hasAdmin(site.db)) return;
  console.log(`Playing ${CAST.length} simulated players…`);
  let offsetMs = 0;
  const now = () => addMs(site.now(), offsetMs);
  const stage = await setStage({ ...site, now, random: seededRandom("demo") });
  const pass = (ms: number) => (offsetMs += ms);
  const visit = passersBy(stage);
  for (let daysAgo = DAYS_OF_VISITS; daysAgo > 0; daysAgo--) {
    await until(daysAgo * DAY_MS);
    offsetMs = -daysAgo * DAY_MS;
    stage.catalog = await liveCatalog(site.db, now());
    await visit(daysAgo, daysAgo < DAYS_OF_SALES);
    await playDay(stage, daysAgo, pass);
    await tradeForADay(stage, daysAgo, pass);
  }
  await until(4 * HOUR_MS);
  offsetMs = -4 * HOUR_MS;
  await leaveOffers(stage, pass);
  await until(0);
  offsetMs = 0;
  await visit(0, true);
  // Without the right to reverse, the demo also shows what such a staff member is told.
  await hire(site, "staff", ["grant", "take"]);
  await greetEveryone(stage);
  await stageAuctions(stage);
  await welcomeVisitor(stage);
  await giveStaffWork(stage);
  await answerTickets(stage);
  await dressPlayers(stage);
  await catchUpOnNews(stage);
  await loseTrackOfDelivery(stage);
  await skipOldMessages(stage);
  await hire(site, "admin");
  await hire(site, "admin", [], COLLEAGUE);
  await leaveDraft(site);
}

export async function seedDemo(site: Site, configFolder: string): Promise<void> {
  // On the first start, the config dates from the day on which the cast begins to play.
  const sinceMs = (await hasAdmin(site.db)) ? 0 : DAYS_OF_SALES * DAY_MS;
  const publisher = { ...site, now: () => addMs(site.now(), -sinceMs) };
  await seedConfig(publisher, configFolder);
  await scheduleEvents(site, publisher);
  // Thousands of commits would each wait for the disk. The demo's database has a single connection.
  await site.db.execute(sql`set synchronous_commit = off`);
  await switchOnByDefault(site.db);
  const modules = DEMO_MODULES.map(({ seed }) => async (until: Until) => {
    // By then, the cast has arrived.
    await until((DAYS_OF_SALES - 1) * DAY_MS);
    await seed?.(site, until);
  });
  await playInOrder([...modules, (until) => playCast(site, until)]);
  await site.db.execute(sql`reset synchronous_commit`);
}
