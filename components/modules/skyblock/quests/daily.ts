import { cache } from "react";
import { questsOf } from "@/lib/modules/skyblock/quests/queries";
import { skyContext } from "../context";

/** The viewer's quests. There are none without a faction. */
export const myQuests = cache(async () => {
  const { db, sky, catalog, now, me } = await skyContext();
  return me ? (await questsOf(db, sky, catalog, now, [me.uuid])).get(me.uuid) : undefined;
});
