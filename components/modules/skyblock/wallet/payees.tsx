import { walletOf } from "@/lib/modules/skyblock/rewards/wallets";
import { likelyPayees, searchPeople, type Person } from "@/lib/modules/skyblock/wallet/people";
import { Messages } from "@/module-kit/pages";
import { shownName } from "@/module-kit/site";
import {
  Amount,
  Avatar,
  DialogButton,
  FilterForm,
  PlayerLink,
  SearchField,
  Section,
} from "@/module-kit/ui";
import { skyContext } from "../context";
import { Note } from "../parts/note";
import { PayForm } from "./pay-form";

const LISTED = 6;

async function PayButton({ payee, funds }: { payee: Person; funds: number }) {
  const { t } = await skyContext();
  const name = shownName(payee);
  const title = t("skyblock.wallet.pay.named", { name });
  const [amount, done] = [t("skyblock.wallet.pay.amount"), t("skyblock.wallet.pay.done", { name })];
  return (
    <DialogButton
      text={t("skyblock.wallet.pay.verb")}
      title={t("skyblock.wallet.pay.title")}
      label={title}
    >
      <PayForm payee={payee.uuid} funds={funds} texts={{ amount, done, submit: title }}>
        <p className="flex items-center gap-3" data-faction={payee.faction ?? undefined}>
          <Avatar uuid={payee.uuid} size={40} />
          <span className="grid min-w-0 leading-tight">
            <b className="text-lg wrap-anywhere">{name}</b>
            <span className="text-sm text-(--faction,var(--color-muted))">
              {t(
                payee.faction ? `skyblock.factions.${payee.faction}` : "skyblock.wallet.noFaction",
              )}
            </span>
          </span>
        </p>
      </PayForm>
    </DialogButton>
  );
}

/** Finds other players, with their balances and a button to pay each. */
export async function Payees({ search, player }: { search: string; player: string }) {
  const { t, db, me, catalog } = await skyContext();
  const [people, { coins }] = await Promise.all([
    search
      ? searchPeople(db, search, LISTED)
      : likelyPayees(db, player, [], { offset: 0, limit: LISTED }),
    walletOf(db, player),
  ]);
  const isOff = !catalog.settings.market.allow_transfers;
  const bar = isOff ? "transfers_disabled" : me?.frozen && "account_frozen";
  return (
    <Section title={t(bar ? "skyblock.wallet.balances" : "skyblock.wallet.pay.title")}>
      {bar && <Note tone="warning">{t(`failure.${bar}`)}</Note>}
      <FilterForm>
        <SearchField label={t("skyblock.wallet.search")} defaultValue={search} className="w-full" />
      </FilterForm>
      {people.length === 0 ? (
        <p className="sky-empty py-6!">{t(`skyblock.wallet.${search ? "noMatch" : "nobody"}`)}</p>
      ) : (
        <Messages only={["market"]}>
          <ul className="rows">
            {people.map((person) => (
              <li key={person.uuid} className="flex-nowrap!">
                <div className="flex min-w-0 flex-1">
                  <PlayerLink player={{ ...person, title: null }} />
                </div>
                {person.coins === null ? (
                  <span className="text-sm text-muted">{t("skyblock.wallet.hidden")}</span>
                ) : (
                  <Amount currency="money" value={person.coins} />
                )}
                {!bar && person.uuid !== player && <PayButton payee={person} funds={coins} />}
              </li>
            ))}
          </ul>
        </Messages>
      )}
    </Section>
  );
}
