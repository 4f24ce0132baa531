import { expectVersion } from "@/lib/content/config/versions";
import { followAnnouncements } from "@/lib/core/announcements/current";
import { installModules } from "@/lib/core/module-api/switches";
import { MODULES } from "@/lib/modules";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { secureRandom } from "@/lib/platform/base/random";
import { sealWith } from "@/lib/platform/base/sealing";
import { newToken } from "@/lib/platform/base/tokens";
import { inProcess } from "@/lib/platform/db/availability";
import type { Connection } from "@/lib/platform/db/database";
import { openEmbedded } from "@/lib/platform/db/embedded";
import { openLiveHub } from "@/lib/platform/db/live";
import { applyMigrations } from "@/lib/platform/db/migrate";
import { openPostgres, type Patience } from "@/lib/platform/db/postgres";
import { keepFirstValue } from "@/lib/platform/db/site-values";
import type { Site } from "@/lib/platform/site/site";
import { sealStoredSecrets } from "@/lib/tcg-plugin/mirror/stored-secrets";
import type { CleanUp } from "../clean-up";
import { embeddedFolder, type Settings } from "../settings/settings";
import { backUpBeforeUpgrade } from "./backup-before-upgrade";
import { keySourceOf } from "./sealing-key";
import { thisProgram } from "./this-program";

async function prepareSite(connection: Connection, settings: Settings): Promise<Site> {
  const { db } = connection;
  const program = thisProgram();
  // This test comes first, since a connection pooler can also make the steps below fail, with a
  // less helpful message.
  await connection.availability?.testSignals?.();
  if (!settings.databaseUrl && !settings.demo) await backUpBeforeUpgrade(db, program, settings);
  await applyMigrations(db, program.migrations);
  const purpose = settings.demo ? "demo" : "real";
  if ((await keepFirstValue(db, "purpose", purpose)) !== purpose) {
    throw new OperatorError(
      settings.demo
        ? `${settings.dataFolder} holds real data, which the demo never opens.`
        : "This database belongs to the demo, where anyone could sign in as admin: use another one.",
    );
  }
  sealWith(keySourceOf(settings, await keepFirstValue(db, "sealing_secret", newToken())));
  await sealStoredSecrets(db);
  const live = await openLiveHub(connection);
  live.subscribe({ onSignal: ({ config = 0 }) => expectVersion(db, config), onClose() {} });
  followAnnouncements(db, live);
  await installModules(db, MODULES, live);
  return {
    db,
    now: () => new Date(),
    random: secureRandom,
    siteUrl: settings.siteUrl,
    live,
    database: connection.availability ?? inProcess(db),
    demo: settings.demo,
    embedded: !settings.databaseUrl,
    discordWebhook: settings.discordWebhook,
    secrets: {
      session: settings.sessionSecret ?? (await keepFirstValue(db, "session_secret", newToken())),
      art: await keepFirstValue(db, "art_secret", newToken()),
    },
  };
}

/** Opens the database. For the embedded one, the caller must hold the data folder's lock. */
export async function connect(
  settings: Settings,
  cleanUp: CleanUp,
  patience?: Patience,
): Promise<Connection> {
  const connection = await (settings.databaseUrl
    ? openPostgres(settings.databaseUrl, patience)
    : openEmbedded(embeddedFolder(settings)));
  cleanUp(() => connection.close());
  return connection;
}

/** Connects to the database, applies the migrations and builds the `Site`. */
export const openSite = async (
  settings: Settings,
  cleanUp: CleanUp,
  patience?: Patience,
): Promise<Site> => prepareSite(await connect(settings, cleanUp, patience), settings);
