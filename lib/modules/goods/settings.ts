import { currenciesOf, liveModuleFile, type Catalog, type Db } from "@/module-kit/site";
import { GOODS_FILE, type GoodsSettings } from "./file";

let last: { text: string; settings: GoodsSettings } | undefined;

/** The live goods.yml. A site that has no such file gets the defaults. */
export async function goodsSettings(db: Db): Promise<GoodsSettings> {
  const text = (await liveModuleFile(db, GOODS_FILE.name)) ?? "";
  if (last?.text !== text) last = { text, settings: GOODS_FILE.read(text, { isPublished: true }) };
  return last.settings;
}

/** The currency of a price that is typed in the game. It is dust while money is off. */
export const saleCurrency = ({ currency }: GoodsSettings, catalog: Catalog) =>
  currenciesOf(catalog).includes(currency) ? currency : "dust";
