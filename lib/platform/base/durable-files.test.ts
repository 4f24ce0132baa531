import { spawnSync } from "node:child_process";
import { readdirSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "@/test/backups";
import { writePrivateFile } from "./durable-files";

test("writing a file removes what killed writers left beside it, and nothing else", async () => {
  const folder = scratchFolder();
  const { pid: ended } = spawnSync(process.execPath, ["--version"]);
  const kept = [`busy.gz.${process.pid}-0123abcd.partial`, "film.mp4.partial", "monday.gz"];
  const silent = `silent.gz.${process.pid}-0123abcd.partial`;
  const left = [`killed.gz.${ended}-0123abcd.partial`, "older.gz.0123abcd.partial", silent];
  for (const name of [...kept, ...left]) writeFileSync(path.join(folder, name), "");
  utimesSync(path.join(folder, silent), 0, 0);

  await writePrivateFile(path.join(folder, "tuesday.gz"), (handle) => handle.writeFile("rows"));
  expect(readdirSync(folder).sort()).toEqual([...kept, "tuesday.gz"]);
});
