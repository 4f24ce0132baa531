import { errorMessage } from "@/lib/platform/base/operator-error";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { ServerFiles } from "../files";
import type { SftpSettings } from "../options/host";
import { createQueue, retryDelayMs, type Timing } from "../pacing";
import { openHostKey } from "./host-keys";
import type { SftpLost } from "./sftp-lost";
import { readLogin, SftpSession } from "./sftp-session";

/**
 * How long to wait after a refused sign-in or a wrong host key. Hosts ban an IP address that keeps
 * failing to sign in, and the site may have the same address.
 */
const AFTER_REFUSAL_MS = 10 * MINUTE_MS;

interface Surroundings {
  state: ServerFiles;
  timing: Timing;
  log: (line: string) => void;
}

/** Connects when a session is needed. While it backs off from a failure, it throws that failure. */
export async function openSftpLink(settings: SftpSettings, { state, timing, log }: Surroundings) {
  const login = await readLogin(settings);
  const hostKey = await openHostKey(state, settings, log);
  const enqueue = createQueue();
  let current: SftpSession | undefined;
  let [failures, notBeforeMs] = [0, 0];

  async function connected(): Promise<SftpSession> {
    if (current && !current.lost) return current;
    if (current?.lost && performance.now() < notBeforeMs) throw current.lost;
    const session = (current = new SftpSession(login, timing.replyMs));
    let waitMs = retryDelayMs(timing, failures++);
    try {
      await session.connect(hostKey);
      if (link.trouble) log("SFTP is back.");
      link.trouble = undefined;
      [failures, waitMs] = [0, timing.longestRetryMs];
      return session;
    } catch (error) {
      link.trouble = session.close(errorMessage(error));
      if (link.trouble.code !== "sftp_unreachable") waitMs = AFTER_REFUSAL_MS;
      throw link.trouble;
    } finally {
      notBeforeMs = Math.max(notBeforeMs, performance.now() + waitMs);
    }
  }

  const link = {
    /** Why the last attempt to connect failed, if it did. */
    trouble: undefined as SftpLost | undefined,
    session: () => enqueue(connected),
    close() {
      notBeforeMs = Infinity;
      current?.close("the bridge is stopping");
    },
  };
  return link;
}

export type SftpLink = Awaited<ReturnType<typeof openSftpLink>>;
