import { readFileSync } from "node:fs";
import path from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { PACKAGE_ROOT } from "../../bin/checkout.js";

/** The game server's key in the databases of the release. */
export const RELEASED_KEY = "a-key-for-tests-only-0123456789";

const read = (name) => readFileSync(path.join(PACKAGE_ROOT, "test/fixtures/release-0.1.0", name));

/** The bytes of a file that the release made. The README beside the files describes each. */
export const releasedFile = (name) => brotliDecompressSync(read(`${name}.br`));

/** What the release said of its site on that engine, just before it stopped. */
export function releasedRecord(engine) {
  const record = JSON.parse(String(read(`${engine}.json`)));
  // One answer differs on purpose. The release's history shows an item leaving when it is listed,
  // and arriving when it comes back unsold. Ours counts the vault and escrow as one place.
  for (const { kind, parties } of record.answers[`/players/${record.player.uuid}/history`].rows)
    if (kind === "listing" || kind === "return") Object.assign(parties[0], { gave: [], got: [] });
  return record;
}

/**
 * Settings that make a Node process's clock start at `time`. A session lasts 30 days, so a saved
 * cookie can only be tried near the day when it was issued.
 */
export function clockStartingAt(time) {
  const script = `
    const shift = ${Date.parse(time)} - Date.now();
    const now = Date.now;
    Date.now = () => now() + shift;
    globalThis.Date = new Proxy(Date, {
      construct: (real, args, made) => Reflect.construct(real, args.length ? args : [Date.now()], made),
    });`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}
