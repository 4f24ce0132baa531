import { z } from "zod";
import type { Route } from "@/lib/contracts/protocol/routes";
import { MODULES } from "@/lib/modules";

export const STREAM = "/api/live";

const takesWait = ({ query, body }: Route) =>
  [query, body].some((input) => input instanceof z.ZodObject && "waitSeconds" in input.shape);

/** Slow by design: they wait for something to happen. A module's do if they take `waitSeconds`. */
export const WAITING = new Set([
  STREAM,
  "/api/v1/config",
  "/api/v1/deliveries/claims",
  "/api/v1/game-notices",
  ...MODULES.flatMap(({ routes = {} }) => Object.values(routes))
    .filter(takesWait)
    .map(({ path }) => `/api/v1${path.replaceAll("{", "[").replaceAll("}", "]")}`),
]);
