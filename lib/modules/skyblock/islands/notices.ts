import { eq } from "drizzle-orm";
import { notify, type Notice, type Turn } from "@/module-kit/site";
import { members } from "../tables";

type News = Pick<Notice, "kind" | "other"> & { island: number };

/** A notice about an island carries the island's id as its amount. */
export const tell = (turn: Turn, players: readonly string[], { island, ...news }: News) =>
  notify(
    turn,
    players.map((player) => ({ player, ...news, amount: island })),
  );

/** Tells the island's members, except the one whom the news is about. */
export async function tellMembers(turn: Turn, news: News): Promise<void> {
  const found = await turn.tx.select().from(members).where(eq(members.islandId, news.island));
  const others = found.flatMap(({ player }) => (player === news.other ? [] : player));
  await tell(turn, others, news);
}
