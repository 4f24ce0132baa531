import { isRefusal, statusOf } from "@/lib/platform/base/refusal";
import { auction, auctions, bid, buyAuction, toAuction } from "./auctions";
import { home, settings } from "./home";
import { listing, listings, marketHall, purchase } from "./market";
import { findModuleStep } from "./module-screens";
import { binder, leaderboard, objectives } from "./progress";
import { toHome, type Screen, type ScreenOf, type Visit } from "./screen";
import { list, sell } from "./sell";
import { article, buyArticle, shop } from "./shop";
import { readCoreStep, readTerms, type Step, type StepName } from "./steps";
import { open, toVault, vault, vaultItem, withdraw } from "./vault";

const SCREENS: { [Name in StepName]: ScreenOf<Name> } = {
  ...{ home, binder, objectives, leaderboard, settings, vault, vaultItem, open, withdraw },
  ...{ shop, article, buyArticle, listings, listing, sell, list },
  ...{ auctions, auction, bid, buyAuction },
  ...{ market: marketHall, buyListing: purchase },
};

const IN_A_MIRROR: readonly StepName[] = ["home", "binder", "leaderboard"];
/** In offline mode, anyone can take a player's name. Such players only look, and open packs. */
const WITHOUT_DEALING: readonly StepName[] = [
  ...IN_A_MIRROR,
  "objectives",
  "vault",
  "vaultItem",
  "open",
];

/** A step that is ready to be taken, whether it is the core's or a module's. */
interface Move {
  /** Why this player may not take it, if they may not. */
  bar: string | undefined;
  show: () => Screen | Promise<Screen>;
  /** What its refusal shows besides the cause. */
  ifRefused?: Pick<Partial<Screen>, "lines" | "buttons">;
  isBrief?: boolean | undefined;
}

function barOf(
  { t, isMirror, mayDeal }: Visit,
  may: { inAMirror: boolean; withoutDealing: boolean },
) {
  if (isMirror && !may.inAMirror) return t("failure.mirror_mode");
  return mayDeal || may.withoutDealing ? undefined : t("menus.unverified");
}

function whenRefused(visit: Visit, step: Step): Move["ifRefused"] {
  // The game has already taken the stack from the player's hand, so say where it is.
  if (step.to === "list")
    return { lines: [visit.t("menus.sell.inVault")], buttons: [toVault(visit)] };
  const isAboutAuction = step.to === "bid" || step.to === "buyAuction";
  return isAboutAuction ? { buttons: [toAuction(visit, step.terms.auction)] } : undefined;
}

const screenOf = <Name extends StepName>(visit: Visit, { to, terms }: Step<Name>) =>
  SCREENS[to](visit, terms);

function moveOf(visit: Visit, [to, terms]: [string, unknown]): Move {
  const added = findModuleStep(visit, to);
  if (added) {
    const checked = readTerms(added.terms, terms);
    const bar = added.isOn
      ? barOf(visit, { inAMirror: added.needsNoVault, withoutDealing: added.needsNoVault })
      : visit.t("menus.turnedOff");
    return {
      bar: added.isReport ? undefined : bar,
      show: () => added.show(visit, checked),
      isBrief: added.isBrief,
    };
  }
  const step = readCoreStep(to, terms);
  return {
    bar: barOf(visit, {
      inAMirror: IN_A_MIRROR.includes(step.to),
      withoutDealing: WITHOUT_DEALING.includes(step.to),
    }),
    show: () => screenOf(visit, step),
    ifRefused: whenRefused(visit, step),
  };
}

async function take(visit: Visit, { bar, show, ifRefused, isBrief }: Move): Promise<Screen> {
  const refusal = (cause: string): Screen => ({
    title: visit.t("menus.refused"),
    lines: [`<red>${cause}`, ...(ifRefused?.lines ?? [])],
    buttons: isBrief ? [] : [...(ifRefused?.buttons ?? []), toHome(visit)],
  });
  if (bar) return refusal(bar);
  try {
    return await show();
  } catch (error) {
    // An outage, or a mistake of the caller's, is not something to show to the player.
    if (!isRefusal(error) || statusOf(error.code) >= 500 || error.code.startsWith("idempotency_"))
      throw error;
    return refusal(visit.t(`failure.${error.code}`));
  }
}

/** Takes a step, and gives the screen that follows. A refusal is a screen too. */
export async function takeStep(visit: Visit, step: [to: string, terms: unknown]): Promise<Screen> {
  const move = moveOf(visit, step);
  return { ...(move.isBrief && { isBrief: true }), ...(await take(visit, move)) };
}
