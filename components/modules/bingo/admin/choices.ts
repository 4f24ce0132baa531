import { liveBingoFile, namesOf, poolsOf } from "@/lib/modules/bingo/pools";
import {
  isMirror,
  narrowOptions,
  pageContext,
  type Option,
  type SearchParams,
} from "@/module-kit/pages";
import {
  catalogAssets,
  currenciesOf,
  isEventOnly,
  listServers,
  openables,
} from "@/module-kit/site";
import { asRuns } from "@/module-kit/ui";
import type { Choices } from "./set-up-form";

export async function loadChoices(searchParams: SearchParams): Promise<Choices> {
  const { db, t, catalog, now, view, locale } = await pageContext();
  const [file, { servers }, mirrors] = await Promise.all([
    liveBingoFile(db),
    listServers(db),
    isMirror(),
  ]);
  const assets = [
    ...openables(catalog).map(({ asset }) => asset),
    ...currenciesOf(catalog),
    ...catalogAssets(catalog).filter((asset) => /^(card|holo):/.test(asset)),
  ];
  const prizes = (mirrors ? [] : assets)
    .filter((asset) => !isEventOnly(catalog, asset, now))
    .map((asset): Option => {
      const { name, holo } = view(asset);
      const words = asRuns(name).map(({ text }) => text);
      return [asset, words.join("") + (holo ? ` (${t("common.holo")})` : "")];
    });
  return {
    pools: poolsOf(catalog, file)
      .filter(({ kind }) => kind === "items" || !mirrors)
      .map(({ id, names, kind, choices, unusable }) => {
        const name = names?.[locale] ?? t("bingo.admin.allCards");
        return { id, name, kind, count: choices.length, unusable };
      }),
    servers: servers.filter(({ revokedAt }) => !revokedAt).map(({ id, name }) => [`${id}`, name]),
    scenarios: Object.entries(file.scenarios).map(([id, one]) => [
      id,
      namesOf(one, id)[locale] ?? id,
    ]),
    hasStartHooks: file.hooks.round_start.length > 0,
    prizes: narrowOptions(prizes, await searchParams),
  };
}
