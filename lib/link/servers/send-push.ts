import { z } from "zod";
import type { ConfigRelease } from "@/lib/contracts/protocol/config-sync";
import {
  PUSH_PATH,
  PUSH_REFUSALS,
  pushHeaders,
  type PushRefusal,
} from "@/lib/contracts/protocol/push-signature";
import type { PushFault } from "./tables";

const MAX_ANSWER_BYTES = 1000;

interface Push {
  address: string;
  keyHash: string;
  release: ConfigRelease;
  at: Date;
  timeoutMs: number;
}

const isRefusal = (code: string): code is PushRefusal => Object.hasOwn(PUSH_REFUSALS, code);

async function readCode({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  let bytes = Buffer.alloc(0);
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    bytes = Buffer.concat([bytes, read.value]);
    if (bytes.length > MAX_ANSWER_BYTES) await reader?.cancel();
  }
  try {
    return z.object({ code: z.string() }).parse(JSON.parse(bytes.toString())).code;
  } catch {
    return "";
  }
}

/**
 * Returns null if the push arrived, or else the fault. Nothing from the response is kept, except a
 * code that the protocol defines.
 */
export async function sendPush(push: Push): Promise<PushFault | null> {
  const body = JSON.stringify(push.release);
  const signal = AbortSignal.timeout(push.timeoutMs);
  try {
    const response = await fetch(push.address + PUSH_PATH, {
      method: "POST",
      headers: pushHeaders(push.keyHash, push.at, body),
      body,
      redirect: "manual",
      signal,
    });
    const code = await readCode(response);
    if (response.status >= 300 && response.status < 400) return "redirected";
    if (response.ok && code === "accepted") return null;
    return isRefusal(code) ? code : "not_a_bridge";
  } catch {
    return signal.aborted ? "timeout" : "unreachable";
  }
}
