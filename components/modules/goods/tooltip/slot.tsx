import { pictureOf } from "@/lib/modules/goods/display/picture";
import type { StackLook } from "@/lib/modules/goods/stack/look";

/** Past four digits a count would cover the picture. */
const shortCount = (count: number) =>
  count < 10_000
    ? count
    : count < 1e6
      ? `${Math.floor(count / 1e3)}k`
      : `${Math.floor(count / 1e6)}M`;

/** An item's picture with its count in the corner, as in an inventory. */
export function Slot({ look, count = 1 }: { look: StackLook; count?: number | undefined }) {
  return (
    <span className="goods-slot">
      <img src={pictureOf(look)} alt="" loading="lazy" />
      {count > 1 && <b>{shortCount(count)}</b>}
    </span>
  );
}
