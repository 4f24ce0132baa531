import { logFailure } from "./log";
import { isOutage } from "./outage";
import { isRefusal, type RefusalCode } from "./refusal";

export type FailureCode = RefusalCode | "internal_error" | "network_error" | "database_unavailable";

/** What a server action returns. It does not throw, since Next.js would hide the error's cause. */
export type Attempt<T = unknown> =
  { ok: true; value: T } | { ok: false; code: FailureCode; whoCan?: string[] };

export async function attempt<T>(work: () => Promise<T>): Promise<Attempt<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (isRefusal(error))
      return { ok: false, code: error.code, ...(error.whoCan && { whoCan: error.whoCan }) };
    logFailure("an action", error);
    return { ok: false, code: isOutage(error) ? "database_unavailable" : "internal_error" };
  }
}

export function formText(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value : "";
}
