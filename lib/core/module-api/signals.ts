import type { LiveTopic } from "@/lib/platform/base/manifests";
import type { Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";

// These signals reach every instance of the site when the transaction commits.

/** Refreshes the open pages that follow this topic with `<FollowTopics>`. */
export const refreshTopic = (tx: Tx, topic: LiveTopic) => signal(tx, { module: topic });

/** Refreshes the open admin pages that show game servers. */
export const refreshServerPages = (tx: Tx) => signal(tx, { servers: true });

/** Refreshes these players' open pages, and wakes the servers that wait for their deliveries. */
export const refreshPlayerPages = (tx: Tx, players: string[]) => signal(tx, { players });
