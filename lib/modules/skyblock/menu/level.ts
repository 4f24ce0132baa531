import { itemName } from "@/module-kit/items";
import { escapeMarkup } from "@/module-kit/shared";
import { onSite, type Listener } from "@/module-kit/site";
import { pointsByBlock, progressOf } from "../levels/progress";
import { requestScan } from "../levels/request-scan";
import type { Sky } from "../store/sky";
import type { Island } from "../tables";
import { centreOf } from "../world/grid";
import { backTo, goTo, ownIsland, paged, said, skyOf, windowOf, within } from "./screens";
import type { ScreenOf } from "./screens";
import { placeWord, spanWord } from "./words";

export function levelLines({ t }: Listener, island: Island, { settings, layout }: Sky): string[] {
  const { level, points } = island;
  const next = progressOf(island, settings, layout);
  return [
    t("skyblock.menu.level.now", { level, points }),
    next
      ? t("skyblock.menu.level.next", { level: next.level, missing: next.missing })
      : t("skyblock.menu.level.highest"),
  ];
}

export const level: ScreenOf<"level"> = async (visit) => {
  const { t } = visit;
  const [{ island }, sky] = [await ownIsland(visit), await skyOf(visit)];
  const { zoneSide: side, savedAt, scanTrouble } = island;
  const place = placeWord(centreOf(sky.layout, island));
  const age = savedAt
    ? t("skyblock.menu.level.age", { duration: spanWord(visit, savedAt) })
    : t("skyblock.menu.level.uncounted");
  return {
    title: t("skyblock.menu.level.title"),
    lines: [
      ...levelLines(visit, island, sky),
      t("skyblock.menu.level.zone", { side, place }),
      scanTrouble ? `<red>${t("skyblock.menu.level.trouble")}` : `<gray>${age}`,
    ],
    buttons: [
      goTo(t("skyblock.menu.level.scan"), "scan", {}),
      goTo(t("skyblock.menu.level.blocks"), "blocks", {}),
      onSite(visit, "/skyblock"),
      backTo(visit, "main", {}),
    ],
  };
};

export const blocks: ScreenOf<"blocks"> = async (visit, { page }) => {
  const { t, locale } = visit;
  const [{ island }, { settings }] = [await ownIsland(visit), await skyOf(visit)];
  const rows = within(pointsByBlock(island.counts, settings), windowOf(page)).map(
    ({ item, count, points }) => {
      const block = escapeMarkup(itemName(item, locale));
      return { label: t("skyblock.menu.level.block", { block, count, points }) };
    },
  );
  return {
    title: t("skyblock.menu.level.blocks"),
    lines: rows.length > 0 ? [] : [t("skyblock.menu.level.noBlock")],
    rows: paged(visit, rows, (label) => goTo(label, "blocks", { page: page + 1 })),
    buttons: [backTo(visit, "level", {})],
  };
};

export const scan: ScreenOf<"scan"> = async (visit) => {
  await visit.run(requestScan, {});
  const see = goTo(visit.t("menus.notices.see"), "level", {});
  return said(visit.t("skyblock.menu.level.scanning"), see);
};
