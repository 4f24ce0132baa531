import { realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { claimFolder } from "@/lib/platform/base/folder-lock";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { sha256 } from "@/lib/platform/base/tokens";

/** The lock is a socket, which backup tools handle badly, so it is in the temporary folder. */
async function lock(name: string, refusal: string) {
  const claim = await claimFolder(path.join(tmpdir(), `classeur-${sha256(name).slice(0, 16)}`));
  if ("server" in claim) return claim;
  await claim.release();
  throw new OperatorError(refusal);
}

/** Stops a second bridge for the same server, as the two would overwrite each other's journal. */
export async function lockServer(serverDir: string) {
  const real = await realpath(serverDir).catch(() => path.resolve(serverDir));
  return lock(real, `A bridge is already running for ${real}: stop it first.`);
}

/** Stops a second check of the same game, as each would remove the other's scratch objectives. */
export const lockChecks = (address: string) =>
  lock(`check ${address}`, `Another check of the game at ${address} is running: let it finish.`);
