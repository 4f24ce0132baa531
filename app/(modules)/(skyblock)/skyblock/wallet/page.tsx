import { z } from "zod";
import { skyContext } from "@/components/modules/skyblock/context";
import { Note } from "@/components/modules/skyblock/parts/note";
import { SkyPage } from "@/components/modules/skyblock/parts/sky-page";
import { skyTitle } from "@/components/modules/skyblock/parts/title";
import { ClaimBox } from "@/components/modules/skyblock/wallet/claim-box";
import { History } from "@/components/modules/skyblock/wallet/history";
import { Payees } from "@/components/modules/skyblock/wallet/payees";
import { Purse } from "@/components/modules/skyblock/wallet/purse";
import { skyPlayerOf } from "@/lib/modules/skyblock/islands/queries";
import { countWithheld, whyNoCoins } from "@/lib/modules/skyblock/rewards/starting-coins";
import { PURSES } from "@/lib/modules/skyblock/wallet/names";
import { lenientQuery, moduleOrNotFound, playerOrSignIn } from "@/module-kit/pages";
import type { SearchParams } from "@/module-kit/pages";
import { idField, MAX_SEARCH_LENGTH } from "@/module-kit/shared";
import { Link } from "@/module-kit/ui";

export const generateMetadata = () => skyTitle(({ t }) => t("skyblock.pages.tabs.wallet"));

const walletQuery = z.object({
  q: z.string().trim().max(MAX_SEARCH_LENGTH).optional(),
  purse: z.enum(PURSES).optional(),
  after: idField.optional(),
});

export default async function WalletPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("skyblock");
  const { uuid } = await playerOrSignIn();
  const { t, db, catalog, settings } = await skyContext();
  const { q = "", purse: wanted = "coins", after } = lenientQuery(walletQuery, await searchParams);
  const [noCoins, withheld, { faction }] = await Promise.all([
    whyNoCoins(db, catalog),
    countWithheld(db, settings, uuid),
    skyPlayerOf(db, uuid),
  ]);
  const purse = noCoins === "money_off" ? "credits" : wanted;
  return (
    <SkyPage current="wallet" topics={[]}>
      {noCoins && <Note tone="waiting">{t(`skyblock.wallet.noCoins.${noCoins}`)}</Note>}
      {!noCoins && withheld > 0 && <Note tone="waiting">{t("skyblock.wallet.withheld")}</Note>}
      {!faction && (
        <Note tone="waiting">
          <Link href="/skyblock" className="link">
            {t("skyblock.wallet.chooseFaction")}
          </Link>
        </Note>
      )}
      <div className="sky-wallet">
        <Purse current={purse} />
        <div>
          <ClaimBox />
          {!noCoins && <Payees search={q} player={uuid} />}
        </div>
        <History player={uuid} purse={purse} after={after} />
      </div>
    </SkyPage>
  );
}
