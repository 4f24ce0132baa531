import { distinct } from "@/module-kit/shared";
import type { Tx } from "@/module-kit/site";
import { skyWorld, type News } from "../tables";

/** Notes that the game has yet to hear this: see `tellOwedNews`. Call `lockSky` first. */
export async function oweToGame(tx: Tx, news: News): Promise<void> {
  const [row] = await tx.select({ owed: skyWorld.owedNews }).from(skyWorld);
  await tx.update(skyWorld).set({ owedNews: distinct([...(row?.owed ?? []), news]) });
}
