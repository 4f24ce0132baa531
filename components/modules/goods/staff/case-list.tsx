import { Tooltip } from "@/components/modules/goods/tooltip/tooltip";
import { itemsOfCases, type Case } from "@/lib/modules/goods/custody/cases";
import { DECISIONS, type Decision } from "@/lib/modules/goods/custody/decide";
import { nameOf } from "@/lib/modules/goods/market/summary";
import { findDenial, pageContext, staffPath, WhoCan } from "@/module-kit/pages";
import { distinct } from "@/module-kit/shared";
import { PlayerLink } from "@/module-kit/ui";
import { DecisionButton } from "./decision-button";

/** A full shulker box makes a large tooltip, so a long list is worked through from the top. */
const SHOWN = 25;

interface Props {
  cases: readonly Case[];
  decisions: readonly Decision[];
  accountId: string;
}

/** For each decision, why the viewer may not take it at all, and on which players they may. */
async function rightsOn({ cases, decisions, accountId }: Props) {
  const { db } = await pageContext();
  const players = distinct(cases.map(({ player }) => player.uuid));
  return Promise.all(
    decisions.map(async (decision) => {
      const { right } = DECISIONS[decision];
      const denial = await findDenial(db, accountId, right, players);
      const allowed: string[] = denial ? [] : players;
      if (denial?.cause === "own_character")
        for (const player of players)
          if (!(await findDenial(db, accountId, right, [player]))) allowed.push(player);
      const isOpen = ({ player, asset }: Case) =>
        allowed.includes(player.uuid) && (asset !== null || decision === "dismiss");
      return { decision, right, denial, isOpen };
    }),
  );
}

export async function CaseList(props: Props) {
  const { cases, decisions } = props;
  const { db, t, locale, when } = await pageContext();
  const shown = cases.slice(0, SHOWN);
  const [rights, items] = await Promise.all([
    rightsOn(props),
    itemsOfCases(
      db,
      shown.map(({ id }) => id),
    ),
  ]);
  return (
    <>
      {rights.map(({ right, denial }) => (
        <WhoCan key={right} right={right} denial={denial} />
      ))}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {rights.map(({ decision, isOpen }) => {
          // An unreadable item calls for amends in the game, so it is never settled with others.
          const open = cases.filter((one) => one.asset && isOpen(one));
          const players = distinct(open.map(({ player }) => player.uuid)).length;
          return (
            open.length > 1 && (
              <DecisionButton key={decision} decision={decision} ids={open.map(({ id }) => id)}>
                <b>{t("goods.staff.together", { count: open.length, players })}</b>
              </DecisionButton>
            )
          );
        })}
      </div>
      <ul className="rows">
        {shown.map((one) => {
          const { id, player, amount, held, detail, server, createdAt } = one;
          const { look, start } = items.get(id) ?? {};
          const name = look ? `${amount} × ${nameOf(look, locale)}` : t("goods.staff.unreadable");
          return (
            <li key={id} className="items-start!">
              <div className="grid min-w-0 grow basis-48 gap-1">
                <PlayerLink player={player} href={staffPath(player)} />
                <p className="text-xs wrap-anywhere text-muted">
                  <time dateTime={createdAt.toISOString()}>{when(createdAt)}</time> · {server}
                </p>
                {decisions.includes("keep") && (
                  <p className={held < amount ? "font-bold" : "text-muted"}>
                    {t("goods.staff.held", { held, gone: amount - held })}
                  </p>
                )}
                {!look && <p className="font-bold">{t("goods.staff.unreadableHint")}</p>}
                {detail && <samp className="text-xs wrap-anywhere text-muted">{detail}</samp>}
              </div>
              <div className="min-w-0 basis-80 max-sm:grow">
                {look ? (
                  <Tooltip look={look} count={amount} />
                ) : (
                  <samp className="block text-xs break-all text-muted">
                    {start?.replace(/(\\\d{3}|\p{Cc})+/gu, " ")}
                  </samp>
                )}
              </div>
              <div className="flex flex-wrap gap-1.5 sm:w-56 sm:justify-end">
                {rights.map(
                  ({ decision, isOpen }) =>
                    isOpen(one) && (
                      <DecisionButton key={decision} decision={decision} ids={[id]}>
                        <p className="wrap-anywhere">
                          <b>{player.name}</b> · {name}
                        </p>
                      </DecisionButton>
                    ),
                )}
              </div>
            </li>
          );
        })}
        {cases.length > SHOWN && (
          <li className="text-muted">{t("goods.staff.more", { count: cases.length - SHOWN })}</li>
        )}
      </ul>
    </>
  );
}
