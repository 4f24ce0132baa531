import { z } from "zod";
import * as param from "@/components/ui/search-params";
import { LAYOUTS } from "@/lib/core/binder/layouts";
import type { PocketFilter } from "@/lib/core/binder/pockets";
import { RARITIES } from "@/lib/platform/base/rarity";

export const layoutParam = param.optionalParam(z.string().toLowerCase().pipe(z.enum(LAYOUTS)));

/** The query of a collection's page. The routes under /api/binder take the same one. */
export const binderQuery = z.object({
  layout: layoutParam,
  holo: param.flagParam,
  q: param.searchParam,
  show: param.optionalParam(z.enum(["missing", "duplicates"])),
  rarity: param.optionalParam(z.string().toUpperCase().pipe(z.enum(RARITIES))),
  at: param.positiveParam,
  page: param.positiveParam,
  card: param.optionalParam(z.string()),
});

export const filterIn = ({ q, show, rarity }: z.output<typeof binderQuery>): PocketFilter => ({
  search: q,
  show,
  rarity,
});
