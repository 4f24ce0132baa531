import type { DeckVerdict } from "../../protocol";
import type { Position } from "../../world/grid";
import { spanBetween, type BlockAt, type DeckRules } from "./span";
import { walk } from "./walk";
import { deckOfWidth, firstGap } from "./width";

/**
 * Measures the deck between two anchors, or finds a fault that its builders must mend: the block to
 * place for `hole` and `narrow`, and the block that is too high or in the way for `step`. A break
 * in the way is named before a lack of width.
 */
export async function judgeDeck(
  blockAt: BlockAt,
  anchors: [Position, Position],
  rules: DeckRules,
): Promise<DeckVerdict> {
  const span = spanBetween(blockAt, anchors, rules);
  const deck = await deckOfWidth(span, rules.deckWidth);
  const { route, fault: onTheWay } = await walk(span, deck?.bears);
  const fault = onTheWay ?? (deck ? undefined : await firstGap(span, rules.deckWidth));
  if (fault) return { result: fault.result, at: span.inWorld(fault.at) };
  // No square of that side fits in the span, which only a config that is wrong can cause.
  if (!deck) return { result: "narrow", at: anchors[0] };

  let width = rules.deckWidth;
  while (width < rules.corridorWidth && (await deckOfWidth(span, width + 1))) width++;
  const heights = route.map((spot) => span.inWorld(spot).y);
  const [minY, maxY] = [Math.min(...heights), Math.max(...heights)];
  return { result: "valid", length: deck.length, width, blocks: deck.area, minY, maxY };
}
