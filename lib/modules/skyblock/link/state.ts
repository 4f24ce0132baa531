import { asc, desc, gte } from "drizzle-orm";
import { distinct, parseInput } from "@/module-kit/shared";
import {
  liveCatalog,
  longPoll,
  requireModule,
  requireServer,
  requireWorkingKey,
  sha256,
} from "@/module-kit/site";
import type { Actor, Context, Db, Site } from "@/module-kit/site";
import { loadPlan } from "../activity/load-plan";
import { watchedBy } from "../activity/plan";
import { SKYBLOCK_ROUTES, type SkyState } from "../protocol";
import { REVISION_TOPIC } from "../store/changes";
import { loadSky } from "../store/sky";
import { sparedPlayers } from "../store/spared";
import { changes, skyWorld } from "../tables";
import { readBridges, readIslands, readPlayers, readTrips } from "./read-rows";
import { rulesOf } from "./rules";
import { timesOf } from "./times";

const NO_CHANGE_YET = { revision: 0, token: "" };
const NOTHING_GONE = { islands: [], bridges: [] };

/**
 * Where the state stands. A revision names the latest change by its number and its token. It ends
 * with a hash of what changes without a trace in the log: the settings, the team, a lapsed capability.
 */
async function readHead(db: Db, now: Date, serverId: number) {
  const sky = await loadSky(db, now);
  const isHost = sky.hostId === serverId;
  const watched = isHost ? watchedBy(await loadPlan(db, sky.settings, now)) : {};
  const rules = { ...rulesOf(sky), ...timesOf(sky, now), watched };
  const spared = isHost ? await sparedPlayers(db, sky.settings) : [];
  const [latest = NO_CHANGE_YET] = isHost
    ? await db
        .select({ revision: changes.revision, token: changes.token })
        .from(changes)
        .orderBy(desc(changes.revision))
        .limit(1)
    : [];
  const frame = sha256(JSON.stringify([isHost, rules, spared])).slice(0, 16);
  return { isHost, rules, spared, frame, revision: `${latest.revision}.${latest.token}.${frame}` };
}

/** Undefined if `since` is too old, is from another history, or is from under other rules. */
async function touchedSince(db: Db, since: string, frame: string) {
  const [, number, token, itsFrame] = /^(\d{1,15})\.([^.]*)\.(.*)$/.exec(since) ?? [];
  if (itsFrame !== frame) return undefined;
  const [seen, ...later] = await db
    .select()
    .from(changes)
    .where(gte(changes.revision, Number(number)))
    .orderBy(asc(changes.revision));
  if (seen?.token !== token) return undefined;
  return {
    islands: distinct(later.flatMap(({ islands }) => islands)),
    bridges: distinct(later.flatMap(({ bridges }) => bridges)),
    players: distinct(later.flatMap(({ players }) => players)),
  };
}

const missingFrom = (rows: readonly { id: number }[], ids: readonly number[] = []) => {
  const found = new Set(rows.map(({ id }) => id));
  return ids.filter((id) => !found.has(id));
};

export async function readState(
  { db, now }: Context,
  serverId: number,
  since = "",
): Promise<SkyState> {
  // A transaction takes the config as it is cached, so bring the cache up to date first.
  await liveCatalog(db, now());
  return db.transaction(async (tx) => {
    // No change can commit while this is held, so all the rows below are of one revision.
    await tx.select({ id: skyWorld.id }).from(skyWorld).for("share");
    const { isHost, rules, spared, frame, revision } = await readHead(tx, now(), serverId);
    if (!isHost) {
      const lists = { islands: [], bridges: [], players: [], trips: [], gone: NOTHING_GONE };
      return { revision, isHost, isWhole: true, rules, ...lists };
    }
    const touched = await touchedSince(tx, since, frame);
    const islands = await readIslands(tx, touched?.islands);
    const bridges = await readBridges(tx, touched?.bridges);
    return {
      now: now().toISOString(),
      ...{ revision, isHost, isWhole: !touched, rules, islands, bridges },
      players: await readPlayers(tx, spared, touched?.players),
      gone: {
        islands: missingFrom(islands, touched?.islands),
        bridges: missingFrom(bridges, touched?.bridges),
      },
      trips: await readTrips(tx, now()),
    };
  });
}

/** Answers as soon as the state is no longer that of `since`, or when the wait is over. */
export async function awaitState(
  site: Context & Pick<Site, "live">,
  actor: Actor,
  input: unknown,
  { keyHash, hungUp }: { keyHash: string; hungUp?: AbortSignal },
): Promise<SkyState> {
  requireServer(actor);
  const { db, live } = site;
  const { since, waitSeconds } = parseInput(SKYBLOCK_ROUTES.getSkyblockState.query, input);
  await longPoll({ live, topic: REVISION_TOPIC, waitSeconds, hungUp }, async () => {
    requireModule(db, "skyblock");
    await requireWorkingKey(db, keyHash);
    return (await readHead(db, site.now(), actor.id)).revision === since ? undefined : true;
  });
  return readState(site, actor.id, since);
}
