import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { describe, expect, inject, onTestFinished } from "vitest";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { expectVersion } from "@/lib/content/config/versions";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { describePlayer } from "@/lib/link/game-commands/describe-player";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { OPERATOR } from "@/lib/platform/base/actor";
import { seededRandom } from "@/lib/platform/base/random";
import { embeddedConnection } from "@/lib/platform/db/embedded";
import { openLiveHub } from "@/lib/platform/db/live";
import { openPostgres } from "@/lib/platform/db/postgres";
import { copyDatabase } from "./copy-database";

export const SMALL_CONFIG = "test/fixtures/small";
export const SERVER_KEY = "a-key-for-tests-only-0123456789";

const postgresUrl = inject("postgresUrl");

/** The engines on this machine, for a test that must pass on each of them. */
export const ENGINES = postgresUrl ? ["embedded", "postgres"] : ["embedded"];

/**
 * For tests of races, which need PostgreSQL: the embedded database runs one transaction at a time.
 */
export const describeOnPostgres = describe.skipIf(!postgresUrl);

const connections = new WeakMap();

/** Opens the hub that a running site has as `live`. Calls that wait for a signal need it. */
export async function liveHubOf(db) {
  const hub = await openLiveHub(connections.get(db));
  // As on a real site, the config cache hears of a new version before any other subscriber.
  hub.subscribe({ onSignal: ({ config = 0 }) => expectVersion(db, config), onClose() {} });
  return hub;
}

/** A new database, empty unless it is a copy of `template`. It is dropped when the test ends. */
export async function newPostgresUrl(template = "template1") {
  const { url, drop } = await copyDatabase(postgresUrl, template);
  onTestFinished(drop);
  return url;
}

/**
 * A migrated database with nothing in it, closed when the test ends. On PostgreSQL, `connect`
 * opens another pool, and `template` may name another database to copy.
 */
export async function createDatabase(engine = ENGINES.at(-1), template = "migrated") {
  const closing = (connection) => {
    onTestFinished(() => connection.close());
    connections.set(connection.db, connection);
    return connection.db;
  };
  if (engine === "embedded") {
    const loadDataDir = new Blob([await readFile(inject("embeddedImage"))]);
    return { db: closing(embeddedConnection(await PGlite.create({ loadDataDir }))) };
  }
  const url = await newPostgresUrl(template);
  const connect = async () => closing(await openPostgres(url));
  return { db: await connect(), connect, url };
}

let smallConfig;

/** The small config with no reward, so that a test sees only what it moved itself. */
async function quietConfig() {
  const { texts } = await (smallConfig ??= loadConfigFolder(SMALL_CONFIG));
  return {
    ...texts,
    config: "milestones: {}\n",
    messages: "collection: { completed: [] }\nbinder: { completed: [] }\n",
    groups: texts.groups.replace(/^ {2}completion:\n( {4}.*\n)+/m, ""),
  };
}

/**
 * A site for one test, with its own database, clock and seeded randomness. Pass it to a command as
 * its context. `files` replace files of the small config, and `settings` is YAML appended to its
 * config.yml.
 */
export async function createWorld({ engine, files = {}, settings = "", seed = "test" } = {}) {
  const { db, connect } = await createDatabase(engine);
  let nowMs = Date.parse("2026-07-15T12:00:00Z");
  const world = {
    db,
    now: () => new Date(nowMs),
    random: seededRandom(seed),
    siteUrl: "https://cards.example.org",
    demo: false,
    embedded: !connect,
    secrets: { session: "session-secret", art: "art-secret" },

    advance: (ms) => void (nowMs += ms),
    setClock: (iso) => void (nowMs = Date.parse(iso)),
    /** The same site through a second connection pool, as a second instance. PostgreSQL only. */
    otherInstance: async () => ({ ...world, db: await connect() }),
    async publish(changed = {}, moreSettings = settings) {
      const base = await quietConfig();
      const texts = { ...base, config: base.config + moreSettings, ...files, ...changed };
      await publishConfig(world, OPERATOR, { files: texts, note: "" });
    },

    /** `asServer` and `asPlayer` make a command's caller, by default with a new idempotency key. */
    asServer: (idempotencyKey = randomUUID()) => ({ actor: world.server, idempotencyKey }),
    asPlayer: (id, idempotencyKey = randomUUID()) => ({
      actor: { kind: "player", id },
      idempotencyKey,
    }),

    /**
     * Registers a player, grants them `gifts` (such as `{ dust: 100 }`), and returns their UUID.
     */
    async join(name, gifts = {}, uuid = randomUUID()) {
      const events = [{ id: randomUUID(), type: "join", player: { uuid, name } }];
      await recordEvents(world, world.server, { events });
      for (const [asset, amount] of Object.entries(gifts)) {
        await grantAsset(world, world.asServer(), uuid, { asset, amount });
      }
      return uuid;
    },
    vault: async (uuid) => (await describePlayer(db, uuid)).vault,
    binder: async (uuid) => (await describePlayer(db, uuid)).binder,
  };
  await world.publish();
  await setServerKey(world, "default", SERVER_KEY);
  world.server = await findServer(db, SERVER_KEY);
  return world;
}

/** For `expect(promise).rejects.toEqual(refusal("code"))`. */
export const refusal = (code) => expect.objectContaining({ name: "Refusal", code });
