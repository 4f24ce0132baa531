import { z } from "zod";
import { parseInput, Refusal } from "@/module-kit/shared";
import type { Db } from "@/module-kit/site";
import { loadItems } from "../items";
import { withCount } from "../stack";
import { fullId } from "../stack/ids";

const request = z.object({ id: z.string().regex(/^[\w-]{1,100}$/, "must be the id of an item") });

export async function getGoodsItem(db: Db, input: unknown) {
  const asset = `goods:${parseInput(request, input).id}` as const;
  const item = (await loadItems(db, [asset])).get(asset);
  if (!item) throw new Refusal("not_found", "Nobody has deposited or ordered this item.");
  const nbt = (await withCount(item.nbt, 1)).toString("base64");
  return { ...item, material: fullId(item.material), nbt };
}
