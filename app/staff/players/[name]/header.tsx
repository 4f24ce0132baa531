import { Purse } from "@/components/cards/purse";
import { fundsIn } from "@/components/cards/wallet";
import { Avatar } from "@/components/players/avatar";
import { binderPath } from "@/components/players/paths";
import { TitleTag } from "@/components/players/title-tag";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { freeze } from "@/components/staff/actions";
import { GrantButton, TakeButton } from "@/components/staff/item-buttons";
import { ReasonForm } from "@/components/staff/reason-form";
import { WhoCan } from "@/components/staff/who-can";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import type { SearchParams } from "@/components/ui/search-params";
import type { Belongings } from "@/lib/admin/moderation/belongings";
import { findDenial } from "@/lib/core/auth/rights";
import { shownName } from "@/lib/core/players/names";
import type { Player } from "@/lib/core/players/queries";
import { LastSeen } from "./last-seen";

interface Props {
  player: Player;
  accountId: string;
  belongings: Belongings;
  searchParams: SearchParams;
}

/** Who the player is, and what this member of the team can do to them. */
export async function PlayerHeader({ player, accountId, belongings, searchParams }: Props) {
  const { db, t, catalog } = await pageContext();
  const { uuid, frozen } = player;
  const [mayNotGrant, mayNotTake, isPluginInCharge] = await Promise.all([
    findDenial(db, accountId, "grant", [uuid]),
    findDenial(db, accountId, "take", [uuid]),
    isMirror(),
  ]);
  const toggle = t(frozen ? "staff.unfreeze" : "staff.freeze");
  const target = { player: uuid, searchParams };
  return (
    <div className="panel flex flex-wrap items-center gap-3 p-4">
      <Avatar uuid={uuid} size={48} />
      <div className="min-w-48 flex-1">
        <h2 className="text-2xl">
          {shownName(player)}{" "}
          {frozen && (
            <span className="badge align-middle font-sans text-bad">{t("staff.frozen")}</span>
          )}
        </h2>
        <TitleTag id={player.title} />
        <p className="text-xs text-muted">{uuid}</p>
      </div>
      <Purse funds={fundsIn(catalog, belongings.vault)} label={t("staff.whereabouts.vault")} />
      <div className="grid grid-cols-2 gap-2 max-sm:w-full sm:flex sm:flex-wrap">
        <Link href={binderPath(player)} className="button">
          {t("staff.binder")}
        </Link>
        {!isPluginInCharge && !mayNotGrant && <GrantButton {...target} />}
        {!isPluginInCharge && !mayNotTake && <TakeButton {...target} belongings={belongings} />}
        {/* The key closes an open "Freeze" dialog that would otherwise become "Unfreeze". */}
        <DialogButton key={toggle} text={toggle} title={toggle} className="button-danger">
          <ReasonForm action={freeze} input={{ player: uuid, frozen: !frozen }} submit={toggle}>
            {!frozen && <p className="text-sm text-muted">{t("staff.freezeHint")}</p>}
          </ReasonForm>
        </DialogButton>
      </div>
      <div className="flex w-full flex-wrap gap-x-6 gap-y-1 border-t border-seam pt-3">
        <LastSeen player={uuid} />
        {isPluginInCharge ? (
          <p className="text-sm text-muted">{t("staff.mirrorHint")}</p>
        ) : (
          <>
            <WhoCan right="grant" denial={mayNotGrant} />
            <WhoCan right="take" denial={mayNotTake} />
          </>
        )}
      </div>
    </div>
  );
}
