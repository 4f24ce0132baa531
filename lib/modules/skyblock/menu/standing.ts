import type { MenuEntry } from "@/module-kit/shared";
import type { Visit } from "@/module-kit/site";
import { figuresOf } from "../display/figures";
import { islandLine, walletLine, warLines } from "../display/lines";
import { waitingFor } from "../display/waiting";
import { goTo, skyOf } from "./screens";

/** The display's lines for the first screen, and one row that leads to what waits to be claimed. */
export async function standingOf(visit: Visit): Promise<{ lines: string[]; rows: MenuEntry[] }> {
  const { t, context, catalog, player } = visit;
  const sky = await skyOf(visit);
  const figures = await figuresOf(context.db, sky, catalog, context.now(), [player]);
  const own = figures.players.get(player);
  if (!own) return { lines: [], rows: [] };
  const waiting = await waitingFor(context.db, sky, player, own);
  const list = waiting.map(({ kind, count }) => t(`skyblock.menu.main.waiting.${kind}`, { count }));
  const label = `<yellow>${t("skyblock.menu.main.toClaim", { list: list.join(", ") })}`;
  return {
    lines: [
      ...(own.island ? [islandLine(visit, own)] : []),
      walletLine(visit, own),
      ...warLines(visit, figures),
    ],
    rows: waiting[0] ? [goTo(label, waiting[0].kind, {})] : [],
  };
}
