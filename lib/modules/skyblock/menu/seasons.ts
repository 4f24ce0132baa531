import { itemName } from "@/module-kit/items";
import { escapeMarkup } from "@/module-kit/shared";
import { onSite, type Listener } from "@/module-kit/site";
import { bonusPercent } from "../bonus/rules";
import { currentSeason, loadCalendar, nextSeason, progressOf } from "../seasons/calendar";
import { specialisationOf, type Attributions } from "../seasons/rotation";
import { SEASON_PAGE } from "../seasons/wording";
import type { Sky } from "../store/sky";
import { timeLeft } from "../time-left";
import { FACTIONS, type Faction } from "../world/factions";
import type { Specialisation } from "../world/work";
import { bonusLines } from "./bonus";
import { backTo, goTo, paged, skyOf, windowOf, within, type ScreenOf } from "./screens";
import { warLines } from "./war";
import { factionWord } from "./words";

const nameOf = ({ t }: Listener, one: Specialisation) =>
  t(`skyblock.seasons.specialisations.${one}`);

function dateWord({ locale, catalog }: Listener, date: Date, hasTime = false): string {
  const time = hasTime ? ({ timeStyle: "short" } as const) : {};
  const { timezone: timeZone } = catalog.settings;
  return new Intl.DateTimeFormat(locale, { dateStyle: "medium", ...time, timeZone }).format(date);
}

const pairOf = (listener: Listener, season: Attributions, faction: Faction) =>
  listener.t("skyblock.seasons.pair", {
    faction: factionWord(listener, faction),
    specialisation: nameOf(listener, specialisationOf(season, faction)),
  });

function attributionLines(listener: Listener, season: Attributions): string[] {
  const resting = listener.t("skyblock.seasons.pair", {
    faction: listener.t("skyblock.seasons.resting"),
    specialisation: nameOf(listener, season.resting),
  });
  const pairs = FACTIONS.map((faction) => pairOf(listener, season, faction));
  return [pairs.join(" · "), `<gray>${resting}`];
}

export const specialisationWord = (listener: Listener, sky: Sky, faction: Faction): string =>
  nameOf(listener, specialisationOf(currentSeason(sky, listener.context.now()), faction));

export const specialisationLine = (listener: Listener, sky: Sky, faction: Faction): string =>
  listener.t("skyblock.seasons.menu.specialisation", {
    name: specialisationWord(listener, sky, faction),
    percent: bonusPercent(sky.settings),
  });

export const products: ScreenOf<"products"> = async (visit, { faction, page }) => {
  const { t, locale, context } = visit;
  const sky = await skyOf(visit);
  const season = currentSeason(sky, context.now());
  const items = sky.settings.products[specialisationOf(season, faction)];
  const rows = within(items, windowOf(page)).map((item) => ({
    label: escapeMarkup(itemName(item, locale)),
  }));
  return {
    title: pairOf(visit, season, faction),
    lines: [
      items.length > 0
        ? t("skyblock.seasons.menu.products", { percent: bonusPercent(sky.settings) })
        : t("skyblock.seasons.page.noProducts"),
    ],
    rows: paged(visit, rows, (label) => goTo(label, "products", { faction, page: page + 1 })),
    buttons: [backTo(visit, "season", {})],
  };
};

export const season: ScreenOf<"season"> = async (visit) => {
  const { t, context } = visit;
  const [sky, now] = [await skyOf(visit), context.now()];
  const current = currentSeason(sky, now);
  const { share, day, days } = progressOf(current, now);
  const standing = t("skyblock.seasons.menu.standing", {
    ...{ day, days, percent: Math.floor(100 * share) },
    left: timeLeft(t, current.endsAt, now),
  });
  return {
    title: t("skyblock.seasons.title", { number: current.number }),
    lines: [
      sky.season ? standing : t("skyblock.seasons.notBegun", { days }),
      t("skyblock.seasons.menu.bonus", {
        percent: bonusPercent(sky.settings),
        resting: nameOf(visit, current.resting),
      }),
      ...(await bonusLines(visit, current.number)),
      ...warLines(visit, sky),
    ],
    rows: FACTIONS.map((faction) => goTo(pairOf(visit, current, faction), "products", { faction })),
    buttons: [
      ...(sky.season ? [goTo(t("skyblock.seasons.next"), "nextSeason", {})] : []),
      goTo(t("skyblock.seasons.history"), "pastSeasons", {}),
      onSite(visit, SEASON_PAGE),
      backTo(visit, "world", {}),
    ],
  };
};

export const next: ScreenOf<"nextSeason"> = async (visit) => {
  const { t, context } = visit;
  const coming = nextSeason(await skyOf(visit), context.now());
  const [date, left] = [
    dateWord(visit, coming.startsAt, true),
    timeLeft(t, coming.startsAt, context.now()),
  ];
  return {
    title: t("skyblock.seasons.title", { number: coming.number }),
    lines: [
      t("skyblock.seasons.menu.starts", { date, left }),
      ...attributionLines(visit, coming),
      `<gray>${t("skyblock.seasons.kept")}`,
    ],
    buttons: [backTo(visit, "season", {})],
  };
};

async function pastOf(listener: Listener) {
  const { db, now } = listener.context;
  return (await loadCalendar(db, await skyOf(listener), now())).slice(0, -1).reverse();
}

const datesOf = (listener: Listener, { startsAt, endsAt }: { startsAt: Date; endsAt: Date }) =>
  listener.t("skyblock.seasons.menu.dates", {
    from: dateWord(listener, startsAt),
    to: dateWord(listener, endsAt),
  });

export const history: ScreenOf<"pastSeasons"> = async (visit, { page }) => {
  const { t } = visit;
  const past = await pastOf(visit);
  const rows = within(past, windowOf(page)).map(({ number, ...dates }) => {
    const label = `${t("skyblock.seasons.title", { number })} <gray>${datesOf(visit, dates)}`;
    return goTo(label, "pastSeason", { number });
  });
  return {
    title: t("skyblock.seasons.history"),
    lines: past.length === 0 ? [t("skyblock.seasons.noHistory")] : [],
    rows: paged(visit, rows, (label) => goTo(label, "pastSeasons", { page: page + 1 })),
    buttons: [backTo(visit, "season", {})],
  };
};

export const past: ScreenOf<"pastSeason"> = async (visit, { number }) => {
  const found = (await pastOf(visit)).find((one) => one.number === number);
  if (!found) return history(visit, { page: 0 });
  return {
    title: visit.t("skyblock.seasons.title", { number }),
    lines: [datesOf(visit, found), ...attributionLines(visit, found)],
    buttons: [backTo(visit, "pastSeasons", {})],
  };
};
