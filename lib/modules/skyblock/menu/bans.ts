import { banPlayer, unbanPlayer } from "../islands/commands";
import { bansOf } from "../islands/queries";
import { bannable } from "./lists";
import { nameOf } from "./members";
import { after, backTo, goTo, ownIsland, paged, windowOf, within, withOnline } from "./screens";
import type { ScreenOf } from "./screens";
import { playerWord } from "./words";

export const bans: ScreenOf<"bans"> = async (visit, { page }) => {
  const { t, context } = visit;
  const { island } = await ownIsland(visit, "CO_OWNER");
  const rows = within(await bansOf(context.db, island.id), windowOf(page)).map((one) =>
    goTo(t("skyblock.menu.bans.lift", { name: playerWord(one) }), "unban", { player: one.uuid }),
  );
  return {
    title: t("skyblock.menu.bans.title"),
    lines: rows.length > 0 ? [] : [t("skyblock.menu.bans.none")],
    rows: paged(visit, rows, (label) => goTo(label, "bans", { page: page + 1 })),
    buttons: [
      withOnline(goTo(t("skyblock.menu.bans.pick"), "strangers", {})),
      backTo(visit, "members", {}),
    ],
  };
};

export const strangers: ScreenOf<"strangers"> = async (visit, { page }) => {
  const { t, context, online = [] } = visit;
  const { island } = await ownIsland(visit, "CO_OWNER");
  const rows = (await bannable(context.db, island.id, online, windowOf(page))).map((one) =>
    goTo(playerWord(one), "ban", { player: one.uuid }),
  );
  return {
    title: t("skyblock.menu.bans.pick"),
    lines: [
      rows.length > 0 ? `<gray>${t("skyblock.menu.bans.who")}` : t("skyblock.menu.bans.nobody"),
    ],
    rows: paged(visit, rows, (label) => withOnline(goTo(label, "strangers", { page: page + 1 }))),
    buttons: [backTo(visit, "bans", {})],
  };
};

export const ban: ScreenOf<"ban"> = async (visit, { player }) => {
  await visit.run(banPlayer, { player });
  const name = await nameOf(visit, player);
  return after(visit.t("skyblock.menu.bans.banned", { name }), await bans(visit, { page: 0 }));
};

export const unban: ScreenOf<"unban"> = async (visit, { player }) => {
  await visit.run(unbanPlayer, { player });
  const name = await nameOf(visit, player);
  return after(visit.t("skyblock.menu.bans.lifted", { name }), await bans(visit, { page: 0 }));
};
