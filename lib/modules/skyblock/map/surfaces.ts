import { eq } from "drizzle-orm";
import type { Db } from "@/module-kit/site";
import { bridgeSurfaces, islandSurfaces } from "../tables";
import type { Piece } from "./sheets";

export async function loadSurface(db: Db, { kind, id }: Pick<Piece, "kind" | "id">) {
  const [found] = await (kind === "island"
    ? db.select().from(islandSurfaces).where(eq(islandSurfaces.islandId, id))
    : db.select().from(bridgeSurfaces).where(eq(bridgeSurfaces.bridgeId, id)));
  return found?.surface;
}
