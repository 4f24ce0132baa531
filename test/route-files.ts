import { readdirSync } from "node:fs";
import path from "node:path";

const APP = path.resolve(import.meta.dirname, "../app");

/** A folder in round brackets, such as `(modules)`, groups files and is no part of an address. */
const addressOf = (file) =>
  path
    .dirname(file)
    .split(path.sep)
    .filter((folder) => !folder.startsWith("("))
    .join("/")
    .replace(/\[(\w+)]/g, "{$1}");

/** The `route.ts` of each route of the API, by its path under /api/v1, such as "/players/{uuid}". */
export const API_ROUTE_FILES = new Map(
  readdirSync(APP, { recursive: true })
    .filter((file) => path.basename(file) === "route.ts" && addressOf(file).startsWith("api/v1/"))
    .map((file) => [addressOf(file).slice("api/v1".length), path.join(APP, file)]),
);

/** The route's handlers, by HTTP method. */
export const importRoute = (address) => import(/* @vite-ignore */ API_ROUTE_FILES.get(address));
