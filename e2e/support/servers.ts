import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";

/**
 * Downloads and starts the bridge as the command shown on /admin/servers would, without needing
 * curl or a shell.
 */
export async function runPasted(command, folder, moreArgs = []) {
  const [download, run] = command.split(" && ").map((part) => part.split(" "));
  const [file, address] = download.slice(-2);
  const response = await fetch(address);
  expect(response.status).toBe(200);
  writeFileSync(path.join(folder, file), await response.text());

  const child = spawn(process.execPath, [...run.slice(1), ...moreArgs], { cwd: folder });
  const ended = once(child, "close");
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  return {
    output: () => printed,
    stop() {
      child.kill();
      return ended;
    },
  };
}
