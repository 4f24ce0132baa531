import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { holdingsOf } from "@/lib/core/binder/queries";
import { binderProgress } from "@/lib/core/binder/rules";
import { gamePreferencesOf } from "@/lib/core/players/game-preferences";
import { setGamePreferences } from "@/lib/features/profiles/preferences";
import { moduleButtons } from "./module-screens";
import { backTo, fundsLine, goTo, type ScreenOf } from "./screen";

export const home: ScreenOf<"home"> = async (visit) => {
  const { t, catalog, context, player, isMirror, mayDeal } = visit;
  const progress = binderProgress(catalog, await holdingsOf(context.db, player), false);
  const places = [
    "binder",
    ...(isMirror ? [] : (["vault", "objectives"] as const)),
    "leaderboard",
    ...(isMirror || !mayDeal ? [] : (["shop", "market", "settings"] as const)),
  ] as const;
  return {
    title: escapeMarkup(catalog.settings.web.name),
    lines: [
      t("menus.binder.total", { ...progress }),
      ...(isMirror ? [] : [await fundsLine(visit)]),
    ],
    buttons: [
      ...places.map((place) => goTo(t(`menus.${place}.title`), place, {})),
      ...moduleButtons(visit, "home"),
      ...(mayDeal ? [{ label: t("menus.signIn"), signsIn: true }] : []),
    ],
  };
};

export const settings: ScreenOf<"settings"> = async (visit, change) => {
  const { t, context, player, run } = visit;
  const { notices } =
    change.notices === undefined
      ? await gamePreferencesOf(context.db, player)
      : await run(setGamePreferences, change);
  const state = notices ? "on" : "off";
  return {
    title: t("menus.settings.title"),
    lines: [t(`menus.settings.${state}`), `<gray>${t("menus.settings.language")}`],
    buttons: [
      goTo(t(`menus.settings.${state}Button`), "settings", { notices: !notices }),
      backTo(visit, "home", {}),
    ],
  };
};
