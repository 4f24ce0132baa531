import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { COPY_FAULTS, MAX_COPY_BYTES } from "@/lib/contracts/protocol/plugin";
import { isRefusal, Refusal } from "@/lib/platform/base/refusal";
import { copySqlite, isSqlite } from "@/lib/platform/base/sqlite-file";
import { keepDoing, type Bridge } from "../context";
import { chunksOf, type GameFiles } from "../host/game-files";
import { pause } from "../pacing";

const DATABASE_NAME = /\.(db|db3|sqlite3?)$/i;
const POLLS_BETWEEN_ASKS = 5;

/**
 * Finds the most recently written SQLite file in the plugin's folder, or one level below. The
 * bridge chooses the file itself, so that the site cannot ask for any other.
 */
async function findDatabase(server: GameFiles, root: string): Promise<string> {
  const below = (await server.list(root)).filter(
    (one) => one.isFolder && !/backup/i.test(one.name),
  );
  const found = [];
  for (const folder of [root, ...below.map(({ name }) => `${root}/${name}`)]) {
    const entries = await server.list(folder);
    for (const { name, isFolder, modifiedMs } of entries) {
      if (isFolder || !DATABASE_NAME.test(name)) continue;
      const path = `${folder}/${name}`;
      const logMs = entries.find((other) => other.name === `${name}-wal`)?.modifiedMs ?? 0;
      const rank = Math.max(modifiedMs, logMs);
      found.push({ path, rank, isReadable: isSqlite(await server.read(path, 16)) });
    }
  }
  const [best] = found.filter(({ isReadable }) => isReadable).sort((a, b) => b.rank - a.rank);
  if (best) return best.path;
  const code = found.length > 0 ? "source_unreadable" : "source_not_found";
  throw new Refusal(code, `There is no SQLite file in ${root}.`);
}

async function readUpTo(server: GameFiles, path: string, maxBytes: number) {
  const file = await server.open(path);
  if (!file) return null;
  try {
    const chunks = [];
    for await (const chunk of chunksOf(file, 0, Math.min(file.size, maxBytes))) chunks.push(chunk);
    return Buffer.concat(chunks);
  } finally {
    await file.close();
  }
}

async function takeCopy(server: GameFiles, folder: string, say: (line: string) => void) {
  try {
    const path = await findDatabase(server, folder);
    const image = await copySqlite((file, maxBytes) => readUpTo(server, file, maxBytes), path);
    const compressed = await promisify(gzip)(image);
    if (compressed.length > MAX_COPY_BYTES)
      throw new Refusal("source_too_large", `${path} is over 14 MB once compressed.`);
    say(`The site mirrors the plugin from copies of ${path}.`);
    return { content: compressed.toString("base64") };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    say(`The site asks for the plugin's database. ${error.message}`);
    return { fault: COPY_FAULTS.find((code) => code === error.code) };
  }
}

/** Sends the plugin's SQLite database whenever the site asks for it. */
export async function keepSendingDatabase(bridge: Bridge, folder: string | undefined) {
  const { server } = bridge.host;
  if (!server || !folder) return;
  let told: string | undefined;
  const say = (line: string) => line !== told && bridge.log((told = line));
  await keepDoing(bridge, "sending the plugin's database", async () => {
    const { request } = await bridge.site("getCopyRequest");
    if (request !== null)
      await bridge.site("sendDatabaseCopy", { request, ...(await takeCopy(server, folder, say)) });
    await pause(bridge.timing.pollMs * POLLS_BETWEEN_ASKS, bridge.stopping);
  });
}
