import { currenciesOf } from "@/lib/content/catalog/catalog";
import type { MenuEntry } from "@/lib/contracts/protocol/menus";
import { buttonsFor } from "@/lib/core/game-menu/buttons";
import type { Screen, Visit } from "@/lib/core/game-menu/visit";
import type { Voice } from "@/lib/core/game-menu/voice";
import { vaultContents } from "@/lib/core/ledger/queries";
import { writeStep, type StepName, type Terms } from "./steps";

export type { Screen, Visit };

/** A longer list is cut here, and its screen links to the site for the rest. */
export const MAX_ROWS = 48;

export type ScreenOf<Name extends StepName> = (visit: Visit, terms: Terms<Name>) => Promise<Screen>;

export const coreButtons = buttonsFor(writeStep);
export const { goTo, commitTo, backTo } = coreButtons;

export const toHome = ({ t }: Voice) => goTo(t("menus.toHome"), "home", {});

export const onSite = ({ t, context }: Visit, path: string): MenuEntry => ({
  label: t("menus.onSite"),
  url: context.siteUrl + path,
});

/** The line that tells a player what they can spend. */
export async function fundsLine({ t, sum, catalog, context, player }: Visit): Promise<string> {
  const vault = await vaultContents(context.db, player);
  const funds = currenciesOf(catalog).map((currency) => sum(vault.get(currency) ?? 0, currency));
  return t("menus.funds", { funds: funds.join(" · ") });
}

/** The button that returns to the list that a player came from, if a step names one. */
export const backToList = (voice: Voice, list: string | undefined, otherwise: MenuEntry) =>
  list ? { label: voice.t("menus.back"), step: list } : otherwise;
