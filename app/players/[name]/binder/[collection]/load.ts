import { cookies } from "next/headers";
import { notFound } from "next/navigation";
import { binderQuery, layoutParam } from "@/components/binder/binder-query";
import { openBinder } from "@/components/binder/open-binder";
import { flagParam, type SearchParams } from "@/components/ui/search-params";
import { LAYOUT_COOKIE } from "@/lib/core/binder/layouts";
import { visibleGroups } from "@/lib/core/binder/rules";

export interface Props {
  params: Promise<{ name: string; collection: string }>;
  searchParams: SearchParams;
}

/** All that the page's metadata needs. */
export async function findCollection({ params, searchParams }: Props) {
  const { name, collection } = await params;
  const binder = await openBinder(name, flagParam.parse((await searchParams).holo));
  const groups = visibleGroups(binder.catalog, binder.look);
  // Next.js passes `collection` percent-encoded in some cases and decoded in others.
  const group =
    groups.find(({ id }) => [id, encodeURIComponent(id)].includes(collection)) ?? notFound();
  return { binder, groups, group };
}

export async function loadCollection(props: Props) {
  const found = await findCollection(props);
  const query = binderQuery.parse(await props.searchParams);
  const layout =
    query.layout ??
    layoutParam.parse((await cookies()).get(LAYOUT_COOKIE)?.value) ??
    layoutParam.parse(found.binder.catalog.settings.gui.collection.mode) ??
    "grid";
  return { ...found, layout, query };
}
