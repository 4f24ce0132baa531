import { openBox } from "@/lib/modules/skyblock/wallet/box";
import { currentSite, isMirror } from "@/module-kit/pages";
import { MINUTE_MS } from "@/module-kit/shared";
import { itemKeeper, whyItemsWait } from "@/module-kit/site";
import { CommandButton, Link, Section } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Note } from "../parts/note";
import { Tile, viewTile } from "../rewards/tile";
import { empty } from "./actions";

/** As many as a chest holds. */
const STACKS_SHOWN = 27;

/** The items that wait for the signed-in player, with the ways to collect them or sell them. */
export async function ClaimBox() {
  const { t, db, me, sky, view, loadViews } = await skyContext();
  if (!me) return null;
  const [{ stacks, underWay }, obstacle, isMirrored] = await Promise.all([
    // A page that stays open during play is rendered every few seconds, and must not pay as often.
    openBox(currentSite(), sky, me.uuid, MINUTE_MS),
    whyItemsWait(db, sky.hostId),
    isMirror(),
  ]);
  const shown = stacks.slice(0, STACKS_SHOWN);
  const more = stacks.length - shown.length;
  await loadViews(shown.map(({ asset }) => asset));
  const { page } = itemKeeper();
  const hasPage = obstacle !== "off" && !isMirrored;
  const bar = isMirrored ? "mirror_mode" : me.frozen && "account_frozen";
  const why = bar ? t(`failure.${bar}`) : obstacle && t(`skyblock.box.waits.${obstacle}`);
  const onTheirWay = t("skyblock.box.underWay", { count: underWay });
  return (
    <Section
      title={
        <span id="claim-box" className="scroll-mt-24">
          {t("skyblock.box.title")}
        </span>
      }
    >
      {stacks.length === 0 ? (
        <p className="sky-empty py-6!">
          {t("skyblock.box.empty")} {t("skyblock.box.whatComes")}
        </p>
      ) : (
        <div className="grid gap-3 rounded-xl border border-seam/70 bg-panel p-4">
          <ul className="sky-tiles">
            {shown.map(({ asset, amount }) => (
              <Tile key={asset} {...viewTile(view(asset))} count={amount} />
            ))}
          </ul>
          {more > 0 && (
            <p className="text-sm text-muted">{t("skyblock.box.more", { count: more })}</p>
          )}
          <div className="flex flex-wrap gap-2 *:grow empty:hidden">
            {!why && (
              <CommandButton
                action={empty}
                input={{}}
                done={t("skyblock.box.sent")}
                className="button-primary"
              >
                {t("skyblock.box.send")}
              </CommandButton>
            )}
            {hasPage && (
              <Link href={page} className="button">
                {t("skyblock.box.sell")}
              </Link>
            )}
          </div>
        </div>
      )}
      {why && stacks.length + underWay > 0 && <Note tone="warning">{why}</Note>}
      {underWay > 0 && (
        <Note tone="waiting">
          {hasPage ? (
            <Link href={page} className="link">
              {onTheirWay}
            </Link>
          ) : (
            onTheirWay
          )}
        </Note>
      )}
    </Section>
  );
}
