import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { BOARDS } from "@/lib/contracts/protocol/progression";
import { holdingsOf } from "@/lib/core/binder/queries";
import { binderProgress, progressOf, visibleGroups } from "@/lib/core/binder/rules";
import { enclosed } from "@/lib/core/game-menu/voice";
import { shownName } from "@/lib/core/players/names";
import { mayKnowGroup, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { objectivesOf } from "@/lib/core/progression/objectives";
import { ranksOf, readLeaderboard } from "@/lib/features/leaderboards/queries";
import { backTo, goTo, onSite, type ScreenOf } from "./screen";

const RANKS_SHOWN = 10;

const countOf = (reached: number, goal: number) =>
  reached >= goal ? `<green>${goal}/${goal} ✔</green>` : `<gray>${reached}/${goal}</gray>`;

export const binder: ScreenOf<"binder"> = async (visit) => {
  const { t, catalog, context, player } = visit;
  const owner = await holdingsOf(context.db, player);
  const rows = visibleGroups(catalog, { owner, viewer: owner, holo: false }).map((group) => {
    const { found, total } = progressOf(group, owner, false);
    // A collection of secret cards alone has no total.
    return { label: enclosed(group.name) + (total > 0 ? ` ${countOf(found, total)}` : "") };
  });
  return {
    title: t("menus.binder.title"),
    lines: [
      t("menus.binder.total", { ...binderProgress(catalog, owner, false) }),
      t("menus.binder.holos", { ...binderProgress(catalog, owner, true) }),
    ],
    rows,
    buttons: [onSite(visit, "/binder"), backTo(visit, "home", {})],
  };
};

export const objectives: ScreenOf<"objectives"> = async (visit) => {
  const { t, catalog, context, player } = visit;
  const hand = await objectivesOf(context.db, catalog, context.now(), player);
  return {
    title: t("menus.objectives.title"),
    lines: hand.length === 0 ? [t("menus.objectives.none")] : [],
    rows: hand.map(({ name, period, progress, amount }) => ({
      label: `${t(`menus.objectives.${period}`, { name: enclosed(name) })} ${countOf(progress, amount)}`,
    })),
    buttons: [onSite(visit, "/objectives"), backTo(visit, "home", {})],
  };
};

export const leaderboard: ScreenOf<"leaderboard"> = async (visit, { board }) => {
  const { t, catalog, context, player } = visit;
  if (!board) {
    const boards = BOARDS.map((one) =>
      goTo(t(`leaderboards.boards.${one}`), "leaderboard", { board: one }),
    );
    return { title: t("menus.leaderboard.title"), buttons: [...boards, backTo(visit, "home", {})] };
  }
  const { rows } = await readLeaderboard(context.db, board, 1);
  const own = (await ranksOf(context.db, player)).find((rank) => rank.board === board);
  const standing = own ? t("leaderboards.yourRank", own) : t("leaderboards.unranked");
  const labels = rows.flatMap((row) => {
    const name = escapeMarkup(shownName(row));
    if (board !== "firsts")
      return `${row.rank}. ${name} · ${t(`leaderboards.scores.${board}`, { count: row.score })}`;
    const group = catalog.groups.get(row.collection ?? "");
    const isKnown = group && mayKnowGroup(NOTHING_DISCOVERED, group);
    return isKnown ? `${enclosed(group.name)} · ${name}` : [];
  });
  return {
    title: t(`leaderboards.boards.${board}`),
    lines: labels.length === 0 ? [t("leaderboards.empty")] : board === "firsts" ? [] : [standing],
    rows: labels.slice(0, RANKS_SHOWN).map((label) => ({ label })),
    buttons: [onSite(visit, `/leaderboards?board=${board}`), backTo(visit, "leaderboard", {})],
  };
};
