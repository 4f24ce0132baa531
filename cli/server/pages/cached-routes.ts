import { canonicalUuid, UUID_PATTERN } from "@/lib/contracts/minecraft/identity";
import { handleIn } from "@/lib/core/players/addresses";
import type { Subjects } from "./revision";

export type Caching =
  /** All visitors share one copy, and all players another. It may be a second old. */
  | { kind: "shared"; isForVisitorsOnly: boolean }
  /** Each viewer has their own copy, which is never out of date. */
  | { kind: "binder"; owner: Subjects["owner"] };

function ownerIn(path: string): Subjects["owner"] {
  const handle = handleIn(path.split("/")[2] ?? "").toLowerCase();
  return UUID_PATTERN.test(handle) ? { uuid: canonicalUuid(handle) } : { name: handle };
}

/**
 * How a page is cached, or undefined if it is not. A shared page must show nothing that a player
 * can make private. A binder page must read no table but those that `revision.ts` watches.
 */
export function cachingOf(pattern: string, url: string): Caching | undefined {
  const [path = "", query = ""] = url.split("?", 2);
  switch (pattern) {
    case "/market":
      // What these two filters find depends on the player's own cards.
      return { kind: "shared", isForVisitorsOnly: /(?:^|&)(?:q|missing)=[^&]/.test(query) };
    case "/leaderboards":
      return { kind: "shared", isForVisitorsOnly: false };
    case "/binder":
      return { kind: "binder", owner: undefined };
    case "/players/[name]/binder":
    case "/players/[name]/binder/[collection]":
      return { kind: "binder", owner: ownerIn(path) };
    default:
      return undefined;
  }
}
