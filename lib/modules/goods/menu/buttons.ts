import type { Asset } from "@/module-kit/shared";
import { buttonsFor, handOver, type Screen, type Visit } from "@/module-kit/site";
import { writeStep, type TaskName, type TaskTerms } from "./steps";

export const { goTo, commitTo, backTo } = buttonsFor(writeStep);

/** A bridge from before the module can browse and buy, but cannot reach an inventory for it. */
export const canDo = (visit: Visit, task: TaskName): boolean => visit.can(`goods.${task}`);

export const refusedWith = ({ t }: Visit, cause: string): Screen => ({
  title: t("menus.refused"),
  lines: [`<red>${cause}`],
  buttons: [],
});

export const askBridge = <Name extends TaskName>(
  visit: Visit,
  task: Name,
  terms: TaskTerms<Name>,
): Screen =>
  canDo(visit, task)
    ? handOver(`goods.${task}`, terms)
    : refusedWith(visit, visit.t("goods.inGame.unavailable"));

export const toHall = ({ t }: Visit) => goTo(t("goods.module.name"), "hall", {});

export const toOwnGoods = ({ t }: Visit) => goTo(t("goods.menu.vault.title"), "vault", {});

export const depositButton = (visit: Visit) =>
  canDo(visit, "deposit") ? [commitTo(visit.t("goods.menu.hall.deposit"), "deposit", {})] : [];

/**
 * Claiming gives nothing away, so its button outlasts its screen: it may sit in a line of chat that
 * the player comes back to.
 */
export const claimButton = (
  visit: Visit,
  label: string,
  wanted: { asset?: Asset; amount?: number },
) => (visit.mayDeal && canDo(visit, "claim") ? [goTo(`<green>${label}`, "claim", wanted)] : []);
