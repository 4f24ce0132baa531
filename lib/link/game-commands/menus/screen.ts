import type { z } from "zod";
import { currenciesOf } from "@/lib/content/catalog/catalog";
import type { MenuEntry, menuRequest, MenuScreen } from "@/lib/contracts/protocol/menus";
import type { PlayerCommand } from "@/lib/core/ledger/command";
import { vaultContents } from "@/lib/core/ledger/queries";
import type { Context } from "@/lib/platform/db/context";
import { writeStep, type ButtonTerms, type StepName, type Terms } from "./steps";
import type { Voice } from "./voice";

/** A longer list is cut here, and its screen links to the site for the rest. */
export const MAX_ROWS = 48;

/** One player's call to the menu. */
export interface Visit extends Voice, Pick<z.output<typeof menuRequest>, "held" | "price"> {
  context: Context;
  player: string;
  /** In a mirror, the plugin runs the game, so the menu only shows the binder and the boards. */
  isMirror: boolean;
  isFrozen: boolean;
  /** False for a player whose name anyone could take. They may then only look, and open packs. */
  mayDeal: boolean;
  /** Runs one of the site's own commands for the player, under the call's idempotency key. */
  run: <Answer>(command: PlayerCommand<Answer>, input: unknown) => Promise<Answer>;
}

export type Screen = Pick<MenuScreen, "title" | "buttons"> & Partial<MenuScreen>;
export type ScreenOf<Name extends StepName> = (visit: Visit, terms: Terms<Name>) => Promise<Screen>;

export const goTo = <Name extends StepName>(
  label: string,
  to: Name,
  terms: ButtonTerms<Name>,
): MenuEntry => ({
  label,
  step: writeStep(to, terms),
});

/** A button that moves value. */
export const commitTo = <Name extends StepName>(
  label: string,
  to: Name,
  terms: ButtonTerms<Name>,
): MenuEntry => ({
  ...goTo(`<green>${label}`, to, terms),
  commits: true,
});

export const backTo = <Name extends StepName>({ t }: Voice, to: Name, terms: ButtonTerms<Name>) =>
  goTo(t("menus.back"), to, terms);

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
