import type { Sky } from "../store/sky";

export interface War {
  /** Rises with each war. */
  id: number;
  openedAt: Date;
  /** Null if it lasts until staff close it. */
  endsAt: Date | null;
  breaksBridges: boolean;
}

/** Null in peacetime, which begins at the war's time even if the job has not yet announced it. */
export function currentWar({ war }: Pick<Sky, "war">, now: Date): War | null {
  if (!war || war.isClosed) return null;
  const endsAt = war.endsAt === null ? null : new Date(war.endsAt);
  if (endsAt && endsAt <= now) return null;
  return { id: war.id, openedAt: new Date(war.openedAt), endsAt, breaksBridges: war.breaksBridges };
}
