import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { RELEASED, rewritten, scratchFolder } from "@/test/backups";
import { checkBackupFile } from "./read-file";

const compressed = readFileSync(RELEASED);
const text = gunzipSync(compressed).toString("latin1");
const recompressed = (content) => gzipSync(Buffer.from(content, "latin1"), { level: 1 });

function check(content) {
  const file = path.join(scratchFolder(), "site.gz");
  writeFileSync(file, content);
  return checkBackupFile(file);
}

test("a backup is read compressed, compressed again, or unpacked by a browser", async () => {
  for (const content of [compressed, recompressed(text), gunzipSync(compressed)])
    expect(await check(content)).toMatchObject({ rows: 5638, header: { migrations: 4 } });
});

test.each([
  ["empty", "", /not a Classeur backup: it is empty/],
  ["a config", "cards:\n  cow: {}\n", /is not a Classeur backup\.$/],
  ["pg_dump's", recompressed("--\n-- PostgreSQL database dump\n"), /comes from pg_dump/],
  ["a zip", "PK\x03\x04", /it is a zip archive/],
  ["half copied", compressed.subarray(0, 70_000), /is cut short/],
  ["short of its last byte", compressed.subarray(0, -1), /is cut short/],
  ["short of its last line", recompressed(text.replace(/.*\n$/, "")), /is cut short/],
  ["edited", recompressed(text.replace("Sim_Owner", "Sim_Other")), /its checksum is wrong/],
  ["saved with CRLF", recompressed(text.replaceAll("\n", "\r\n")), /line ends were changed/],
  ["two in one", Buffer.concat([compressed, compressed]), /something follows its end/],
  ["one endless line", recompressed(`classeur-backup 1\n${"[".repeat(2e6)}`), /a line is too long/],
  [
    "of a later format",
    recompressed(text.replace(" 1\n", " 2\n")),
    /format 2, of a newer Classeur/,
  ],
])("a file that is %s is refused by its cause", async (_, content, cause) => {
  await expect(check(content)).rejects.toThrow(cause);
});

test("a missing file and a folder are refused", async () => {
  await expect(checkBackupFile("no-such.gz")).rejects.toThrow("there is no such file");
  await expect(checkBackupFile("test")).rejects.toThrow("it is not a regular file");
});

test("no changed byte and no cut goes unseen, even without gzip's own check", async () => {
  const small = await rewritten(RELEASED, ({ blocks, header }) => {
    blocks.splice(2);
    header.tables.splice(2);
  });
  const whole = gunzipSync(readFileSync(small));
  const change = fc.tuple(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }));
  await fc.assert(
    fc.asyncProperty(change, async ([at, bits]) => {
      const changed = Buffer.from(whole);
      changed[at] ^= bits;
      await expect(check(changed)).rejects.toThrow(OperatorError);
      await expect(check(whole.subarray(0, at))).rejects.toThrow(OperatorError);
    }),
  );
});
