import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Actor } from "@/lib/platform/base/actor";
import type { Caller } from "@/lib/platform/db/run-once";
import type { Site } from "@/lib/platform/site/site";

export const SERVER_NAME = "simulated";

/** What each scene of the demo plays with. */
export interface Stage {
  context: Site;
  catalog: Catalog;
  server: Actor;
}

export const once = (actor: Actor): Caller => ({ actor, idempotencyKey: crypto.randomUUID() });

export const asPlayer = (uuid: string): Caller => once({ kind: "player", id: uuid });
