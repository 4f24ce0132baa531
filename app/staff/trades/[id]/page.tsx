import { notFound } from "next/navigation";
import { LoggedStack } from "@/components/log/flow";
import { OperationList } from "@/components/log/operation-list";
import { loadItemDetails } from "@/components/modules/item-details";
import { pageContext } from "@/components/shell/page-context";
import { AuditRows } from "@/components/staff/audit-rows";
import { ReverseButton } from "@/components/staff/reverse-button";
import { WhoCan } from "@/components/staff/who-can";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { readAuditLog } from "@/lib/admin/moderation/audit-log";
import { assetsIn, findOperation, type LoggedOperation } from "@/lib/admin/moderation/log";
import { uuidsOf } from "@/lib/admin/moderation/reverse-operation";
import { idField } from "@/lib/contracts/protocol/fields";
import { reversibleKinds } from "@/lib/contracts/protocol/operations";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { findDenial } from "@/lib/core/auth/rights";
import { shownName } from "@/lib/core/players/names";
import { naming } from "@/lib/platform/i18n/elision";

const nameIn = ({ parties }: LoggedOperation, uuid: string | null) =>
  parties
    .map(({ player }) => player)
    .filter((player) => player.uuid === uuid)
    .map(shownName)[0];

export default async function OperationPage({ params }: { params: Promise<{ id: string }> }) {
  const account = await staffOrNotFound("staff");
  const { db, t, catalog } = await pageContext();
  const id = idField.safeParse((await params).id).data ?? notFound();
  const operation = (await findOperation(db, id)) ?? notFound();
  const { kind, actor, actorName, reversedBy, detail, isSealed } = operation;
  if (kind === "transfer" && !catalog.settings.money.enabled) notFound();
  const { rows: deeds } = await readAuditLog(db, { operation: id });
  const details = await loadItemDetails(assetsIn(operation));
  const isReversible = !reversedBy && reversibleKinds().includes(kind);
  const denial = isReversible
    ? await findDenial(db, account.id, "reverse", uuidsOf(operation))
    : null;
  const by = actorName ?? nameIn(operation, actor.replace("player:", "")) ?? t("staff.operator");
  const related = (message: "reversedBy" | "reverses", other: string) => (
    <Link href={`/staff/trades/${other}`} className="button">
      {t(`staff.${message}`, { id: other })}
    </Link>
  );
  return (
    <>
      <Section
        title={t("staff.operation", { kind: t(`log.kinds.${kind}`), id: String(id) })}
        lead={t("staff.by", { name: by })}
      >
        {/* The audit log's entry below already gives the reason. */}
        <OperationList
          rows={[deeds.length > 0 ? { ...operation, reason: null } : operation]}
          forStaff
          isTitled={false}
        />
        {details && (
          <ul className="flex flex-wrap items-start gap-3">
            {Object.entries(details).map(([asset, panel]) => (
              <li key={asset}>{panel}</li>
            ))}
          </ul>
        )}
        {deeds.length > 0 && <AuditRows rows={deeds} />}
        <div className="flex flex-wrap gap-2 empty:hidden">
          {reversedBy && related("reversedBy", String(reversedBy))}
          {detail.reverses && related("reverses", String(detail.reverses))}
          {isReversible && !denial && <ReverseButton operation={operation} />}
          <WhoCan right="reverse" denial={denial} />
        </div>
      </Section>
      <Section title={t("staff.entries")} className="panel p-4">
        {isSealed && <p className="text-sm text-muted">{t("staff.sealedEntries")}</p>}
        <table className="data-table" hidden={isSealed}>
          <thead>
            <tr>
              <th>{t("staff.account")}</th>
              <th className="text-right">{t("staff.change")}</th>
            </tr>
          </thead>
          <tbody>
            {operation.entries.map(({ place, player, asset, amount }, line) => (
              <tr key={line}>
                <td>{t(`staff.places.${place}`, naming(nameIn(operation, player) ?? ""))}</td>
                <td className="text-right">
                  <span className={`font-extrabold ${amount > 0 ? "text-good" : "text-bad"}`}>
                    {amount > 0 ? "+" : "−"}
                  </span>{" "}
                  <LoggedStack asset={asset} amount={Math.abs(amount)} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
    </>
  );
}
