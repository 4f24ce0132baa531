import { readHistory } from "@/lib/modules/skyblock/wallet/history";
import type { Purse } from "@/lib/modules/skyblock/wallet/names";
import { CursorPager } from "@/module-kit/controls";
import { formatSum } from "@/module-kit/site";
import { PlayerLink, Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { viewTile } from "../rewards/tile";

const STACKS_NAMED = 2;

interface Props {
  player: string;
  purse: Purse;
  after: number | undefined;
}

/** A statement of the player's coins or credits. */
export async function History({ player, purse, after }: Props) {
  const { t, db, catalog, locale, when, view, loadViews } = await skyContext();
  const { lines, next } = await readHistory(db, catalog, player, { purse, after });
  await loadViews(lines.flatMap(({ stacks }) => stacks.map(({ asset }) => asset)));
  const figure = (amount: number) =>
    formatSum(amount, purse === "coins" ? "money" : "dust", locale);
  return (
    <Section
      title={
        <span id="history" className="scroll-mt-24 lg:scroll-mt-96">
          {t("skyblock.wallet.history.title")} · {t(`skyblock.wallet.${purse}`)}
        </span>
      }
      lead={t(`skyblock.wallet.about.${purse}`)}
    >
      {lines.length === 0 ? (
        <p className="sky-empty">{t(`skyblock.wallet.history.none.${purse}`)}</p>
      ) : (
        <ul className="rows sky-statement">
          {lines.map(({ id, kind, at, change, spentAside, other, stacks, isReversed }) => (
            <li key={id}>
              <div>
                <p>
                  <b>{t(`log.kinds.${kind}`)}</b>
                  {other && <PlayerLink player={{ ...other, title: null }} />}
                  {isReversed && <span className="badge text-bad">{t("log.reversed")}</span>}
                </p>
                <small>
                  <time dateTime={at.toISOString()}>{when(at)}</time>
                  {stacks
                    .filter(({ asset }) => asset !== "money")
                    .slice(0, STACKS_NAMED)
                    .map(({ asset, amount }) => ` · ${amount} × ${viewTile(view(asset)).name}`)}
                  {stacks.length > STACKS_NAMED && "…"}
                </small>
              </div>
              {change === 0 && spentAside > 0 ? (
                <small>{t("skyblock.wallet.history.aside", { sum: figure(spentAside) })}</small>
              ) : (
                <b className={change > 0 ? "text-good" : undefined}>
                  {change < 0 ? "−" : "+"}
                  {figure(Math.abs(change))}
                </b>
              )}
            </li>
          ))}
        </ul>
      )}
      <CursorPager next={next} />
    </Section>
  );
}
