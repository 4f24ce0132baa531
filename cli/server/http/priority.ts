import type { IncomingMessage } from "node:http";
import type { RoutePattern } from "./route-patterns";
import { WAITING } from "./waiting-routes";

/**
 * - "urgent": the game's API, the health check, and what a player does, such as a purchase.
 * - "page": waits for its turn, and is refused if too many wait.
 * - "light": a file, a picture or a long poll, which neither waits nor makes pages wait.
 */
export type Priority = "urgent" | "page" | "light";

/** Route handlers that do a page's work: a link preview, and the parts of a binder. */
const LIKE_A_PAGE = /\/preview\.png$|^\/api\/binder\//;

export function priorityOf({ method }: IncomingMessage, route: RoutePattern): Priority {
  const { pattern, isHandler } = route;
  if (!isHandler) return method === "GET" || method === "HEAD" ? "page" : "urgent";
  if (LIKE_A_PAGE.test(pattern)) return "page";
  const isUrgent = pattern === "/api/health" || pattern.startsWith("/api/v1/");
  return isUrgent && !WAITING.has(pattern) ? "urgent" : "light";
}
