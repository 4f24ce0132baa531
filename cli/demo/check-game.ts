import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { MODULES } from "@/bridge";
import { checkServer } from "@/bridge/check";

/** Runs `bridge check` for these modules as an owner would, until it has passed once. */
export async function checkGame(serverDir: string, modules: string[]): Promise<void> {
  const passMark = path.join(serverDir, `checked-${modules.join("-")}.txt`);
  if (modules.length === 0 || existsSync(passMark)) return;
  const lines: string[] = [];
  const print = (line: string) => lines.push(line);
  const status = await checkServer(
    { serverDir, player: false, wait: "1", module: modules },
    { print, note: print, interrupted: new AbortController().signal, modules: MODULES },
  );
  if (status === 0) await writeFile(passMark, lines.join("\n"));
  else console.log(`The simulated server failed its check:\n${lines.join("\n")}`);
}
