import type { Listener } from "@/module-kit/site";
import type { Sky } from "../store/sky";
import { timeLeft } from "../time-left";
import { currentWar } from "../war/current";

/** No line in peacetime. */
export function warLines({ t, context }: Listener, sky: Sky): string[] {
  const now = context.now();
  const war = currentWar(sky, now);
  if (!war) return [];
  const left = war.endsAt
    ? `${t("skyblock.war.left")} ${timeLeft(t, war.endsAt, now)}`
    : t("skyblock.war.untimed");
  const bridges = t(`skyblock.war.${war.breaksBridges ? "breakable" : "unbreakable"}`);
  return [`<red>${t("skyblock.war.open")}.</red> ${left}. ${bridges}`];
}
