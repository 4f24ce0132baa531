import { readFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";
import { PUBLIC_FILES } from "./public-files";

export interface RoutePattern {
  /**
   * For example `/players/[name]`. It holds nothing that the client chose, so it is safe to log.
   */
  pattern: string;
  /** True for a route handler, which answers a program, and false for a page. */
  isHandler: boolean;
}

interface Branch {
  route?: RoutePattern;
  children: Map<string, Branch>;
}

const [ONE, REST] = ["/one", "/rest"];
const UNMATCHED: RoutePattern = { pattern: "unmatched", isHandler: false };
/**
 * The routes that are not in the Next.js manifest. The tests in e2e/access/ must cover each one.
 */
export const OUTSIDE_NEXT = [
  "/api/live/route",
  "/metrics/route",
  "/bridge.mjs/route",
  "/_next/[...file]/route",
  ...[...PUBLIC_FILES].map((file) => `${file}/route`),
];

/** The build's pages and handlers, named as their files: `/players/[name]/page`. */
export function builtRoutes(dev: boolean): string[] {
  if (dev) return ["/api/health/route", "/api/[...unknown]/route"];
  const manifest = path.join(PACKAGE_ROOT, ".next/app-path-routes-manifest.json");
  return Object.keys(JSON.parse(readFileSync(manifest, "utf8")) as object);
}

function find(
  branch: Branch | undefined,
  parts: string[],
  depth: number,
): RoutePattern | undefined {
  const part = parts[depth];
  if (!branch || part === undefined) return branch?.route;
  return (
    find(branch.children.get(part), parts, depth + 1) ??
    find(branch.children.get(ONE), parts, depth + 1) ??
    branch.children.get(REST)?.route
  );
}

/** Finds an address's route as Next.js does: a fixed segment wins over a variable one. */
export function routeFinder(files: readonly string[]): (url: string) => RoutePattern {
  const root: Branch = { children: new Map() };
  for (const file of [...files, ...OUTSIDE_NEXT]) {
    const parts = file.split("/").filter((part) => part && !part.startsWith("("));
    const isHandler = parts.pop() === "route";
    let branch = root;
    for (const part of parts) {
      const key = part.includes("[...") ? REST : part.startsWith("[") ? ONE : part;
      const child: Branch = branch.children.get(key) ?? { children: new Map() };
      branch.children.set(key, child);
      branch = child;
    }
    branch.route = { pattern: `/${parts.join("/")}`, isHandler };
  }
  return (url) =>
    find(root, (url.split("?", 1)[0] ?? "").split("/").filter(Boolean), 0) ?? UNMATCHED;
}
