import { islandName } from "@/lib/modules/skyblock/island-name";
import {
  appliesTo,
  concernedBy,
  DECISIONS,
  type Decision,
} from "@/lib/modules/skyblock/staff/decision";
import type { StaffIsland } from "@/lib/modules/skyblock/staff/queries";
import { centreOf, type Layout } from "@/lib/modules/skyblock/world/grid";
import { findDenial, pageContext, WhoCan } from "@/module-kit/pages";
import { distinct } from "@/module-kit/shared";
import { DialogButton, Link, Notice, PlayerLink } from "@/module-kit/ui";
import { Emblem } from "../emblem";
import { islandPath, staffSearchPath } from "../paths";
import { DecisionForm } from "./decision-form";

interface Props {
  island: StaffIsland;
  layout: Layout;
  accountId: string;
}

async function Decisions({ island, name, accountId }: Omit<Props, "layout"> & { name: string }) {
  const { db, t } = await pageContext();
  const decisions = (Object.keys(DECISIONS) as Decision[]).filter((one) => appliesTo(one, island));
  const denials = await Promise.all(
    distinct(decisions.map((decision) => DECISIONS[decision].right)).map(async (right) => ({
      right,
      denial: await findDenial(db, accountId, right, concernedBy(island, island.members)),
    })),
  );
  const isAllowed = (decision: Decision) =>
    denials.some(({ right, denial }) => right === DECISIONS[decision].right && !denial);
  return (
    <div className="flex flex-wrap items-center gap-2 empty:hidden">
      {decisions.filter(isAllowed).map((decision) => (
        <DialogButton
          key={decision}
          text={t(`skyblock.staff.decisions.${decision}.button`)}
          title={t(`skyblock.staff.decisions.${decision}.title`, { name })}
          className={`px-3 ${DECISIONS[decision].right === "take" ? "button-danger" : ""}`}
        >
          <DecisionForm
            {...{ decision, island: island.id }}
            formerOwner={island.members[0]?.handle ?? ""}
          />
        </DialogButton>
      ))}
      {denials.map((denied) => (
        <WhoCan key={denied.right} {...denied} />
      ))}
    </div>
  );
}

export async function IslandRow({ island, layout, accountId }: Props) {
  const { t } = await pageContext();
  const { id, faction, status, level, members, scanTrouble, buildTrouble } = island;
  const name = islandName(t, island);
  const { x, z } = centreOf(layout, island);
  const isLivedIn = status === "ready" || status === "building";
  return (
    <li aria-label={name} className="panel flex flex-wrap items-center gap-x-6 gap-y-3 p-4">
      <div className="grid min-w-0 flex-1 basis-72 gap-1">
        <h3 className="flex flex-wrap items-center gap-x-2 font-sans font-extrabold wrap-anywhere">
          <Emblem faction={faction} />
          {isLivedIn ? (
            <Link href={islandPath(id)} className="link">
              {name}
            </Link>
          ) : (
            name
          )}
          {status !== "ready" && (
            <span className="badge text-gold">{t(`skyblock.staff.filters.${status}`)}</span>
          )}
          {status === "ready" && island.scanAnswered < island.scanRequest && (
            <span className="badge text-muted">{t("skyblock.staff.scanning")}</span>
          )}
        </h3>
        <p className="text-sm text-muted">
          {t("skyblock.staff.facts", {
            ...{ id: String(id), faction: t(`skyblock.factions.${faction}`), level },
            ...{ x: String(x), z: String(z) },
          })}
        </p>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm empty:hidden">
          {!isLivedIn && members.length > 0 && (
            <span className="text-muted">{t("skyblock.staff.formerMembers")}</span>
          )}
          {members.map((member) => (
            <PlayerLink
              key={member.uuid}
              player={{ ...member, title: null }}
              href={staffSearchPath(member.handle)}
            />
          ))}
        </p>
      </div>
      <Decisions {...{ island, name, accountId }} />
      <ul className="grid w-full grid-cols-1 gap-1.5 empty:hidden">
        {scanTrouble && (
          <Notice tone="warning" quote={scanTrouble}>
            {t("skyblock.staff.unreadable")}
          </Notice>
        )}
        {buildTrouble && (
          <Notice tone="warning" quote={buildTrouble}>
            {t("skyblock.staff.unbuilt")}
          </Notice>
        )}
      </ul>
    </li>
  );
}
