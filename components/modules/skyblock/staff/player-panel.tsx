import type { ComponentProps } from "react";
import { islandName } from "@/lib/modules/skyblock/island-name";
import { MOVE_RIGHT, planMove } from "@/lib/modules/skyblock/staff/move-player";
import { findDenial, pageContext, staffPath, WhoCan } from "@/module-kit/pages";
import { shownName } from "@/module-kit/site";
import { DialogButton, PlayerLink } from "@/module-kit/ui";
import { Emblem } from "../emblem";
import { MoveForm } from "./move-form";

type Props = Pick<ComponentProps<typeof PlayerLink>, "player"> & { accountId: string };

export async function PlayerPanel({ player, accountId }: Props) {
  const { db, t } = await pageContext();
  const { faction, island, role, heir, fates, concerned } = await planMove(db, player.uuid);
  const denial = await findDenial(db, accountId, MOVE_RIGHT, concerned);
  const name = shownName(player);
  const words = {
    name,
    island: island ? islandName(t, island) : "",
    heir: heir ? shownName(heir) : "",
  };
  return (
    <section aria-label={name} className="panel flex flex-wrap items-center gap-x-5 gap-y-2 p-4">
      <PlayerLink player={player} href={staffPath(player)} />
      <p className="mr-auto min-w-0 text-sm wrap-anywhere text-muted">
        {faction && <Emblem faction={faction} />}{" "}
        {faction ? t(`skyblock.factions.${faction}`) : t("skyblock.staff.noFaction")}
        {role && ` · ${t(`skyblock.roles.${role}`)} · ${words.island}`}
      </p>
      {faction && <WhoCan right={MOVE_RIGHT} denial={denial} />}
      {faction && !denial && (
        <DialogButton
          text={t("skyblock.staff.move.button")}
          title={t("skyblock.staff.move.title", { name })}
          className="px-3"
        >
          <MoveForm
            player={player.uuid}
            from={faction}
            fates={fates.map((fate) => [fate, t(`skyblock.staff.move.fates.${fate}`, words)])}
          />
        </DialogButton>
      )}
    </section>
  );
}
