import { cookies } from "next/headers";
import { notFound } from "next/navigation";
import { z } from "zod";
import { openBinder } from "@/components/binder/open-binder";
import * as param from "@/components/ui/search-params";
import { LAYOUT_COOKIE, LAYOUTS } from "@/lib/core/binder/layouts";
import { visibleGroups } from "@/lib/core/binder/rules";
import { RARITIES } from "@/lib/platform/base/rarity";

export interface Props {
  params: Promise<{ name: string; collection: string }>;
  searchParams: param.SearchParams;
}

const layoutParam = param.optionalParam(z.string().toLowerCase().pipe(z.enum(LAYOUTS)));

const querySchema = z.object({
  layout: layoutParam,
  holo: param.flagParam,
  q: param.searchParam,
  show: param.optionalParam(z.enum(["missing", "duplicates"])),
  rarity: param.optionalParam(z.string().toUpperCase().pipe(z.enum(RARITIES))),
  at: param.positiveParam,
  page: param.positiveParam,
  card: param.optionalParam(z.string()),
});

export async function loadCollection({ params, searchParams }: Props) {
  const { name, collection } = await params;
  const query = querySchema.parse(await searchParams);
  const binder = await openBinder(name, query.holo);
  const groups = visibleGroups(binder.catalog, binder.look);
  // Next.js passes `collection` percent-encoded in some cases and decoded in others.
  const group =
    groups.find(({ id }) => [id, encodeURIComponent(id)].includes(collection)) ?? notFound();
  const preferred = (await cookies()).get(LAYOUT_COOKIE)?.value;
  const layout =
    query.layout ??
    layoutParam.parse(preferred) ??
    layoutParam.parse(binder.catalog.settings.gui.collection.mode) ??
    "grid";
  return { binder, groups, group, layout, query };
}
