import { createHash } from "node:crypto";
import { z } from "zod";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { readJson, type ServerFiles } from "../files";
import { STATE_DIR } from "../journal";
import type { SftpSettings } from "../options/host";

const FILE = `${STATE_DIR}/host-key.json`;
const FORMAT = 1;

const pin = z.object({ format: z.literal(FORMAT), fingerprint: z.string() });

/** A key's fingerprint, as `ssh-keygen -l` prints it. */
const fingerprintOf = (key: Buffer) =>
  `SHA256:${createHash("sha256").update(key).digest("base64").replaceAll("=", "")}`;

/**
 * Checks the SFTP host's key. It must match `--sftp-host-key` if that is given, else the pinned
 * key. With neither, any key is accepted. The pin does not depend on the host's address, because a
 * state folder belongs to one server.
 */
export async function openHostKey(
  state: ServerFiles,
  { hostKey }: SftpSettings,
  log: (line: string) => void,
) {
  const json = await readJson(state, FILE);
  let pinned = pin.safeParse(json).data?.fingerprint;
  if (json !== null && !pinned && !hostKey)
    throw new OperatorError(`${FILE} is damaged. Give the host's key with --sftp-host-key.`);
  let seen: string | undefined;
  return {
    /** Says what is wrong with the key, if anything. */
    objectTo(key: Buffer): string | undefined {
      const [expected, shown] = [hostKey ?? pinned, fingerprintOf(key)];
      if (expected && expected !== shown)
        return (
          `its key is ${shown}, not ${expected}, so no password was sent. If your host confirms ` +
          `the new key, start the bridge with --sftp-host-key ${shown}`
        );
      seen = shown;
      return undefined;
    },
    /**
     * Remembers the host's key. Call this after signing in, so that a mistyped address pins
     * nothing.
     */
    async pin(): Promise<void> {
      if (!seen || seen === pinned) return;
      await state.write(FILE, `${JSON.stringify({ format: FORMAT, fingerprint: seen })}\n`);
      log(`The SFTP host's key is ${(pinned = seen)}. No other will be accepted.`);
    },
  };
}

export type HostKey = Awaited<ReturnType<typeof openHostKey>>;
