import type { MenuEntry } from "@/module-kit/shared";
import type { Visit } from "@/module-kit/site";
import { figuresOf } from "../display/figures";
import { islandLine, walletLine, warLines } from "../display/lines";
import { waitingFor } from "../display/waiting";
import { goTo, skyOf } from "./screens";

/** The display's lines for the first screen, and the button that leads to what waits, if anything does. */
export async function standingOf(visit: Visit): Promise<{ lines: string[]; claim?: MenuEntry }> {
  const { t, context, catalog, player } = visit;
  const sky = await skyOf(visit);
  const figures = await figuresOf(context.db, sky, catalog, context.now(), [player]);
  const own = figures.players.get(player);
  if (!own) return { lines: [] };
  const waiting = await waitingFor(context.db, sky, player, own);
  const list = waiting.map(({ kind, count }) => t(`skyblock.menu.main.waiting.${kind}`, { count }));
  const lines = [
    ...(own.island ? [islandLine(visit, own)] : []),
    walletLine(visit, own),
    ...warLines(visit, figures),
  ];
  if (!waiting[0]) return { lines };
  return {
    lines: [...lines, `<yellow>${t("skyblock.menu.main.toClaim", { list: list.join(", ") })}`],
    claim: goTo(`<yellow>${t("skyblock.menu.main.claim")}`, waiting[0].kind, {}),
  };
}
