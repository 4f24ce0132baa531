import { cache } from "react";
import { islandName, type Nameable } from "@/lib/modules/skyblock/island-name";
import { membershipOf } from "@/lib/modules/skyblock/islands/queries";
import { loadSky } from "@/lib/modules/skyblock/store/sky";
import { hostState } from "@/lib/modules/skyblock/views/host-state";
import { pageContext, visitorOrSignIn } from "@/module-kit/pages";

/** What SkyBlock's pages need, loaded once per request. On a private site, it sends visitors away. */
export const skyContext = cache(async () => {
  const viewer = await visitorOrSignIn();
  const context = await pageContext();
  const { db, now, t } = context;
  const me = viewer?.player ?? null;
  const [sky, host, own] = await Promise.all([
    loadSky(db, now),
    hostState(db, now),
    me ? membershipOf(db, me.uuid) : undefined,
  ]);
  const nameOf = (island: Nameable) => islandName(t, island);
  const { settings, layout } = sky;
  return { ...context, ...host, viewer, me, own, sky, settings, layout, nameOf };
});
