import { cache } from "react";
import { figuresOf } from "@/lib/modules/skyblock/display/figures";
import { skyContext } from "./context";

/** The figures that the game shows the viewer, loaded once per request. A visitor has no `own`. */
export const myFigures = cache(async () => {
  const { db, sky, catalog, now, me } = await skyContext();
  const figures = await figuresOf(db, sky, catalog, now, me ? [me.uuid] : []);
  return { ...figures, own: me ? figures.players.get(me.uuid) : undefined };
});
