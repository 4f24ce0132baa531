const DEFAULT_WAIT_SECONDS = 3;
const MAX_WAIT_SECONDS = 30;
/** The wait grows with each refusal in a row, up to this many times what the server asked for. */
const MAX_GROWTH = 4;

/** The random part keeps the pages that were refused together from coming back together. */
export function retryDelayMs(retryAfter: string | null, refusals: number, random: number): number {
  const asked = Number(retryAfter) > 0 ? Number(retryAfter) : DEFAULT_WAIT_SECONDS;
  return Math.min(asked * Math.min(refusals, MAX_GROWTH), MAX_WAIT_SECONDS) * (1 + random) * 1000;
}

/** Each function sends one refused request again. The latest request comes last. */
const waiting: (() => void)[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let refusals = 0;

export const isWaitingForRoom = (): boolean => refusals > 0;

/**
 * Sends a request until its answer is not a 503. When several have been refused, only the latest is
 * tried again, so impatient clicks add no load. The others follow once it gets through. They cannot
 * be dropped, because the router may still need a layout that one of them asked for.
 */
export async function retryWhenBusy(
  send: () => Promise<Response>,
  onRefusal: () => void,
): Promise<Response> {
  try {
    for (;;) {
      const response = await send();
      if (response.status !== 503) return response;
      onRefusal();
      const delayMs = retryDelayMs(response.headers.get("retry-after"), ++refusals, Math.random());
      clearTimeout(timer);
      timer = setTimeout(() => waiting.pop()?.(), delayMs);
      await new Promise<void>((resume) => waiting.push(resume));
    }
  } finally {
    refusals = 0;
    for (const resume of waiting.splice(0)) resume();
  }
}
