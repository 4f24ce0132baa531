import { CREDITS_PICTURE } from "@/lib/modules/skyblock/rewards/credits";
import { formatSum } from "@/module-kit/site";
import { ICON_ADDRESSES, Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { myFigures } from "../figures";

interface Props {
  /** On the wallet's own page, the one whose history is shown. */
  current?: "coins" | "credits";
}

/** The signed-in player's coins and credits. Each leads to its history. */
export async function Purse({ current }: Props) {
  const [{ t, locale, format }, { own }] = await Promise.all([skyContext(), myFigures()]);
  if (!own) return null;
  const { coins, credits } = own;
  const purses = [
    ["coins", ICON_ADDRESSES.money, formatSum(coins ?? 0, "money", locale)],
    ["credits", CREDITS_PICTURE, format.number(credits)],
  ] as const;
  return (
    <div className="sky-purse">
      {purses
        .filter(([purse]) => purse === "credits" || coins !== null)
        .map(([purse, picture, figure]) => (
          <Link
            key={purse}
            href={`/skyblock/wallet?purse=${purse}${current ? "#history" : ""}`}
            aria-current={purse === current || undefined}
          >
            <img src={picture} alt="" width={48} height={48} />
            <b>{figure}</b>
            <span>{t(`skyblock.wallet.${purse}`)}</span>
          </Link>
        ))}
    </div>
  );
}
