import type { Locale } from "@/module-kit/shared";
import { itemKeeper, liveCatalog, translatorFor, whyItemsWait } from "@/module-kit/site";
import type { Context, ModuleConcern } from "@/module-kit/site";
import { countWithheld, whyNoCoins } from "../rewards/starting-coins";
import { loadSky } from "../store/sky";

/** What keeps players from their rewards or their coins. */
export async function concernsOfWallets({ db, now }: Context, locale: Locale) {
  const t = translatorFor(locale);
  const [{ hostId, settings }, catalog] = await Promise.all([loadSky(db, now()), liveCatalog(db)]);
  const found: ModuleConcern[] = [];
  // A missing host and a rollback each have a concern of their own.
  const obstacle = await whyItemsWait(db, hostId);
  if (obstacle === "off" || obstacle === "not_ready") {
    const href = obstacle === "off" ? "/admin/modules" : itemKeeper().adminPage;
    found.push({ tone: "warning", text: t(`skyblock.wallet.concerns.${obstacle}`), href });
  }
  const noCoins = await whyNoCoins(db, catalog);
  const count = noCoins ? 0 : await countWithheld(db, settings);
  if (count > 0) {
    const text = t("skyblock.wallet.concerns.withheld", { count });
    found.push({ tone: "waiting", text, href: "/admin/config?section=skyblock" });
  }
  if (noCoins === "money_off" && settings.starting_coins > 0) {
    const text = t("skyblock.wallet.concerns.money_off");
    found.push({ tone: "waiting", text, href: "/admin/config" });
  }
  return found;
}
