import { packFor } from "@/lib/modules/skyblock/config/packs";
import { CREDITS_PICTURE } from "@/lib/modules/skyblock/rewards/credits";
import type { Reward } from "@/lib/modules/skyblock/rewards/reward";
import { itemName } from "@/module-kit/items";
import { pageContext } from "@/module-kit/pages";
import { itemAddress } from "@/module-kit/shared";
import { Tile, viewTile } from "./tile";

interface Props {
  reward: Reward;
  /** A few characters over the tile of an item or a pack, by its id in the reward, such as "25 %". */
  notes?: Readonly<Record<string, string>>;
}

/** A reward as a row of inventory slots. A pack that has left the catalog is not shown. */
export async function RewardTiles({ reward, notes }: Props) {
  const { t, locale, catalog, view } = await pageContext();
  const { credits, items = {}, packs = {} } = reward;
  const name = t("skyblock.rewards.creditsName");
  return (
    <ul className="sky-tiles">
      {credits ? <Tile name={name} art={CREDITS_PICTURE} count={credits} kind="credits" /> : null}
      {Object.entries(items).map(([id, count]) => (
        <Tile
          key={id}
          {...{ name: itemName(id, locale), art: itemAddress(id), count, note: notes?.[id] }}
        />
      ))}
      {Object.entries(packs).map(([id, count]) => {
        const pack = packFor(catalog, id);
        const look = pack && viewTile(view(pack.asset));
        return look && <Tile key={id} {...look} count={count} note={notes?.[id]} kind="pack" />;
      })}
    </ul>
  );
}
