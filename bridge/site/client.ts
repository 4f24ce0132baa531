import { z } from "zod";
import { CONFIG_ROUTES } from "@/lib/contracts/protocol/routes/config";
import { DELIVERY_ROUTES } from "@/lib/contracts/protocol/routes/deliveries";
import { GAME_ROUTES } from "@/lib/contracts/protocol/routes/game";
import type { Route } from "@/lib/contracts/protocol/routes/route";
import { VAULT_ROUTES } from "@/lib/contracts/protocol/routes/vault";
import { errorCode, errorMessage } from "@/lib/platform/base/operator-error";
import { MINUTE_MS } from "@/lib/platform/base/time";

const ROUTES = { ...GAME_ROUTES, ...VAULT_ROUTES, ...DELIVERY_ROUTES, ...CONFIG_ROUTES };
const ANSWER_MS = 40_000;

const problem = z.object({ code: z.string(), detail: z.string() });

export class SiteError extends Error {
  constructor(
    message: string,
    /** 0 when no answer came from Classeur itself: the call may or may not have counted. */
    readonly status = 0,
    readonly code = "",
  ) {
    super(message);
  }

  /** Whether trying again later may work. If not, the site has refused this particular call. */
  get isOutage(): boolean {
    return [0, 401, 429].includes(this.status) || this.status >= 500;
  }

  /**
   * The least wait before the next try. The site blocks an address that sends too many wrong keys.
   */
  get waitMs(): number {
    return this.status === 401 || this.status === 429 ? MINUTE_MS : 0;
  }
}

/** Core routes are given by name. A module passes the route object itself. */
const routeOf = (route: keyof typeof ROUTES | Route): Route =>
  typeof route === "string" ? ROUTES[route] : route;

type AnswerOf<Named> = Named extends keyof typeof ROUTES
  ? z.output<(typeof ROUTES)[Named]["answer"]>
  : Named extends Route
    ? z.output<Named["answer"]>
    : never;

interface Call {
  player?: string;
  idempotencyKey?: string;
  signal?: AbortSignal;
}

async function readAnswer(response: Response, answer: z.ZodType): Promise<unknown> {
  const json: unknown = await response.json().catch(() => undefined);
  const { status, ok, headers } = response;
  const read = ok ? answer.safeParse(json) : undefined;
  if (read?.success) return read.data;
  const refusal = ok ? undefined : problem.safeParse(json).data;
  if (refusal) throw new SiteError(refusal.detail, status, refusal.code);
  const elsewhere = headers.get("location");
  throw new SiteError(
    elsewhere
      ? `it redirects to ${elsewhere}, so give --url the site's final address`
      : `its answer (HTTP ${status}) is not Classeur's`,
  );
}

export function createSiteClient(url: string, key: string, ended: AbortSignal) {
  return async <Named extends keyof typeof ROUTES | Route>(
    route: Named,
    input: object = {},
    { player = "", idempotencyKey, signal }: Call = {},
  ) => {
    const { method, path, answer } = routeOf(route);
    const query = method === "GET" ? new URLSearchParams({ ...input }).toString() : "";
    // Not AbortSignal.any, which leaks on a long-lived signal in Node 20.
    const calling = new AbortController();
    const hangUp = () => calling.abort(new Error("no answer in time"));
    const timer = setTimeout(hangUp, ANSWER_MS);
    for (const one of [ended, signal]) one?.addEventListener("abort", hangUp);
    if (ended.aborted || signal?.aborted) hangUp();
    try {
      const address = `${url}/api/v1${path.replace("{uuid}", player)}${query && `?${query}`}`;
      const response = await fetch(address, {
        method,
        headers: {
          authorization: `Bearer ${key}`,
          "content-type": "application/json",
          ...(idempotencyKey && { "idempotency-key": idempotencyKey }),
        },
        body: method === "GET" ? null : JSON.stringify(input),
        redirect: "manual",
        signal: calling.signal,
      });
      return (await readAnswer(response, answer)) as AnswerOf<Named>;
    } catch (error) {
      if (error instanceof SiteError) throw error;
      const cause = (error instanceof Error && error.cause) || error;
      throw new SiteError(errorMessage(cause) || (errorCode(cause) ?? "no answer"));
    } finally {
      clearTimeout(timer);
      for (const one of [ended, signal]) one?.removeEventListener("abort", hangUp);
    }
  };
}

export type SiteClient = ReturnType<typeof createSiteClient>;

export const isRefusedBySite = (error: unknown): error is SiteError =>
  error instanceof SiteError && !error.isOutage;
