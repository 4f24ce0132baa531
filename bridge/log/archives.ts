import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { errorCode } from "@/lib/platform/base/operator-error";
import { readJson, type ServerFiles } from "../files";
import { chunksOf, type GameFiles, type OpenFile } from "../host/game-files";
import { STATE_DIR } from "../journal";
import { TradeLines, type TradeLine } from "./trade-lines";

const FILE = `${STATE_DIR}/trade-log.json`;
const FORMAT = 1;
const MB = 2 ** 20;
export const ARCHIVE_LIMITS = { compressedBytes: 64 * MB, extractedBytes: 512 * MB };

/** Which archives have been read. Losing this record only costs time: the site ignores repeats. */
const record = z.object({
  format: z.literal(FORMAT),
  plugin: z.string(),
  /** By file name. An archive whose size or time changes was incomplete, and is read again. */
  archives: z.record(z.string(), z.object({ stamp: z.string(), fault: z.string().optional() })),
});

export type ArchivesRead = z.output<typeof record>["archives"];

export async function loadRecord(state: ServerFiles, plugin: string): Promise<ArchivesRead> {
  const { data } = record.safeParse(await readJson(state, FILE));
  return data?.plugin === plugin ? data.archives : {};
}

export const saveRecord = (state: ServerFiles, plugin: string, archives: ArchivesRead) =>
  state.write(FILE, `${JSON.stringify({ format: FORMAT, plugin, archives })}\n`);

/** Newest first. */
export async function listArchives(server: GameFiles) {
  return (await server.list("logs"))
    .flatMap(({ name, size, modifiedMs, isFolder }) => {
      const dayMs = Date.parse(/^(2\d{3}-\d\d-\d\d)-\d+\.log\.gz$/.exec(name)?.[1] ?? "");
      const stamp = `${size} ${Math.floor(modifiedMs / 1000)}`;
      return dayMs && !isFolder ? [{ name, dayMs, stamp }] : [];
    })
    .sort((a, b) => b.name.localeCompare(a.name, "en", { numeric: true }));
}

class TooLarge extends Error {}

/** Calls `onTrades` as trades are found. If the archive cannot be read to its end, returns why. */
export async function readArchive(
  file: OpenFile,
  plugin: string,
  onTrades: (trades: TradeLine[]) => Promise<void>,
  { compressedBytes, extractedBytes } = ARCHIVE_LIMITS,
): Promise<string | undefined> {
  if (file.size > compressedBytes) return `over ${compressedBytes / MB} MB`;
  const lines = new TradeLines(plugin);
  // Keep the error that `scan` throws. `pipeline` would report the destroyed stream's error
  // instead.
  let failure: unknown;
  async function scan(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      try {
        await onTrades(lines.feed(chunk));
        if (lines.offset > extractedBytes) throw new TooLarge();
      } catch (error) {
        throw (failure = error);
      }
    }
  }
  try {
    await pipeline(chunksOf(file), createGunzip({ chunkSize: 65_536 }), scan);
  } catch (error) {
    if (failure instanceof TooLarge) return `over ${extractedBytes / MB} MB unpacked`;
    if (!failure && errorCode(error)?.startsWith("Z_")) return "damaged";
    throw failure ?? error;
  }
  await onTrades(lines.end());
  return undefined;
}
