import { fullId } from "../drops/ids";
import { sourcesOf } from "../drops/sources";
import { SPECIALISATIONS, type Specialisation } from "../world/work";
import { remarksOnIds } from "./judge-id";
import { error, warning, type Found } from "./remark";
import type { WrittenSettings } from "./schema";

export const judgeProduct = (written: string): Found[1] =>
  sourcesOf(written).length === 0 ? warning("untraced_product", { written }) : undefined;

function* remarksOnProducts({ products }: WrittenSettings): Generator<Found> {
  const owners = new Map<string, Specialisation>();
  for (const specialisation of SPECIALISATIONS) {
    const [path, list] = [["products", specialisation], products[specialisation]];
    if (list.length === 0) yield [path, warning("no_products")];
    yield* remarksOnIds(path, list, "ITEM", (written) => {
      const first = owners.get(fullId(written));
      return first ? error("shared_product", { written, first }) : judgeProduct(written);
    });
    for (const written of list) owners.set(fullId(written), specialisation);
  }
}

export function* remarksOnSeasons(file: WrittenSettings): Generator<Found> {
  const length = file.season_days * 24;
  const early = file.season_warning_hours.filter((hours) => hours >= length);
  if (early.length > 0)
    yield [["season_warning_hours"], warning("early_warning", { length, hours: early.join(", ") })];

  const [total, most] = [file.bonus_percent + file.extra_bonus_percent, file.max_bonus_percent];
  const culprit = file.bonus_percent > most ? "bonus_percent" : "extra_bonus_percent";
  if (total > most) yield [[culprit], warning("capped_bonus", { total, most })];
  yield* remarksOnProducts(file);

  if (Object.values(file.ranking_weights).every((weight) => weight === 0))
    yield [["ranking_weights"], error("no_weights")];
}
