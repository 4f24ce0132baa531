import type { BlockPoints } from "@/lib/modules/skyblock/levels/progress";
import { itemName } from "@/module-kit/items";
import { pageContext } from "@/module-kit/pages";
import { itemAddress } from "@/module-kit/shared";
import { Meter } from "../parts/meter";

/** These are pictured by a bucket or a lighter, whose name would mislead. */
const WITHOUT_ITEM = ["water", "lava", "fire"] as const;

export const VALUE_DIGITS = { maximumFractionDigits: 4 };

export function BlockIcon({ item }: { item: string }) {
  return <img src={itemAddress(item)} alt="" loading="lazy" width={36} height={36} />;
}

/** `total` is the island's points, of which each line has its share. */
export async function BlockRows({ lines, total }: { lines: BlockPoints[]; total: number }) {
  const { t, format, locale } = await pageContext();
  return (
    <ul className="rows sky-blocks">
      {lines.map(({ block, item, count, value, points }) => {
        const share = total > 0 ? points / total : 0;
        const own = WITHOUT_ITEM.find((name) => block === `minecraft:${name}`);
        return (
          <li key={block}>
            <BlockIcon item={item} />
            <p>
              <b>{own ? t(`skyblock.pages.blocks.${own}`) : itemName(item, locale)}</b>{" "}
              <small>
                {format.number(count)} × {format.number(value, VALUE_DIGITS)}
              </small>
            </p>
            <b>{format.number(points, { maximumFractionDigits: points < 100 ? 2 : 0 })}</b>
            <Meter share={share} />
            <small>
              {format.number(share, {
                style: "percent",
                maximumFractionDigits: share < 0.01 ? 1 : 0,
              })}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
