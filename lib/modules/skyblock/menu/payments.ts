// The site keeps nothing between two screens, and a trigger carries one number. So a payment starts
// with its amount, and the buttons that follow carry it to the choice of a payee.
import { isPrice, Refusal, UNITS_PER_WHOLE } from "@/module-kit/shared";
import type { Screen, Visit } from "@/module-kit/site";
import { walletOf } from "../rewards/wallets";
import { payPlayer } from "../wallet/commands";
import { likelyPayees, peopleNamed, type Person } from "../wallet/people";
import { after, backTo, commitTo, goTo, paged, said, windowOf, withOnline } from "./screens";
import type { ScreenOf } from "./screens";
import { coinsWord, wallet, whyNoPayment, whyNoWallet } from "./wallet";
import { factionWord, playerWord } from "./words";

/** In cents. They spare the typing, and serve the bridges that cannot ask for a number. */
const USUAL_AMOUNTS = [1, 10, 50, 100, 1000].map((coins) => coins * UNITS_PER_WHOLE.money);

const refused = (cause: string) => said(`<red>${cause}`);

const coinsOf = async ({ context, player }: Visit) => (await walletOf(context.db, player)).coins;

async function personNamed({ context }: Visit, uuid: string): Promise<Person> {
  const [person] = await peopleNamed(context.db, [uuid]);
  if (!person) throw new Refusal("unknown_player", "There is no such player.");
  return person;
}

/** Why this amount cannot be paid, if it cannot. */
function faultOf(visit: Visit, amount: number, funds: number): string | undefined {
  if (!isPrice(amount, "money")) return visit.t("skyblock.wallet.pay.outOfRange");
  const owned = coinsWord(visit, funds);
  return amount > funds ? visit.t("skyblock.wallet.pay.tooFew", { sum: owned }) : undefined;
}

/** `typed` is in whole coins. The game sends 1 when nothing is typed, so that asks for the amount. */
export const payTyped: ScreenOf<"payTyped"> = async (visit, { typed }) => {
  const { t } = visit;
  const cause = whyNoPayment(visit);
  if (cause) return refused(cause);
  if (typed !== 1) return payees(visit, { page: 0, amount: typed * UNITS_PER_WHOLE.money });
  const funds = await coinsOf(visit);
  const [label, submit] = [t("skyblock.wallet.pay.amount"), t("skyblock.wallet.pay.next")];
  return {
    title: t("skyblock.wallet.pay.title"),
    lines: [t("menus.funds", { funds: coinsWord(visit, funds) })],
    numberPrompt: { label, submit, trigger: "pay" },
    buttons: [
      ...USUAL_AMOUNTS.filter((amount) => amount <= funds).map((amount) =>
        withOnline(goTo(coinsWord(visit, amount), "payees", { amount })),
      ),
      backTo(visit, "wallet", {}),
    ],
  };
};

/** With an amount, it asks whom to pay. Without one, it shows the balances of other players. */
export const payees: ScreenOf<"payees"> = async (visit, { page, amount }): Promise<Screen> => {
  const { t, context, player, online = [] } = visit;
  const isPaying = amount !== undefined;
  const cause = isPaying
    ? (whyNoPayment(visit) ?? faultOf(visit, amount, await coinsOf(visit)))
    : whyNoWallet(visit);
  if (cause) return refused(cause);
  const rows = (await likelyPayees(context.db, player, online, windowOf(page))).map((one) => {
    if (isPaying) return goTo(playerWord(one), "weighPayment", { player: one.uuid, amount });
    const coins =
      one.coins === null ? `<gray>${t("skyblock.wallet.hidden")}` : coinsWord(visit, one.coins);
    return { label: `${playerWord(one)} · ${coins}` };
  });
  return {
    title: t(isPaying ? "skyblock.wallet.pay.title" : "skyblock.wallet.balances"),
    lines: [
      ...(isPaying ? [t("skyblock.wallet.pay.toWhom", { sum: coinsWord(visit, amount) })] : []),
      ...(rows.length > 0 ? [] : [`<gray>${t("skyblock.wallet.nobody")}`]),
    ],
    rows: paged(visit, rows, (label) =>
      withOnline(goTo(label, "payees", { page: page + 1, amount })),
    ),
    buttons: [backTo(visit, "wallet", {})],
  };
};

export const weighPayment: ScreenOf<"weighPayment"> = async (visit, { player, amount }) => {
  const { t } = visit;
  const funds = await coinsOf(visit);
  const cause = whyNoPayment(visit) ?? faultOf(visit, amount, funds);
  if (cause) return refused(cause);
  const payee = await personNamed(visit, player);
  const faction = payee.faction ? ` (${factionWord(visit, payee.faction)})` : "";
  const words = { name: playerWord(payee) + faction, sum: coinsWord(visit, amount) };
  return {
    title: t("skyblock.wallet.pay.title"),
    lines: [
      t("skyblock.wallet.pay.sure", words),
      `<gray>${t("skyblock.wallet.pay.left", { sum: coinsWord(visit, funds - amount) })}`,
    ],
    buttons: [
      commitTo(t("skyblock.wallet.pay.send"), "pay", { player, amount }),
      withOnline(backTo(visit, "payees", { amount })),
    ],
  };
};

export const pay: ScreenOf<"pay"> = async (visit, { player, amount }) => {
  const cause = whyNoPayment(visit);
  if (cause) return refused(cause);
  await visit.run(payPlayer, { player, amount });
  const words = {
    name: playerWord(await personNamed(visit, player)),
    sum: coinsWord(visit, amount),
  };
  return after(visit.t("skyblock.wallet.pay.sent", words), await wallet(visit, {}));
};
