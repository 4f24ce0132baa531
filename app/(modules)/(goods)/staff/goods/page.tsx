import { CaseList } from "@/components/modules/goods/staff/case-list";
import { listCases } from "@/lib/modules/goods/custody/cases";
import {
  Messages,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  StaffFrame,
  staffOrNotFound,
} from "@/module-kit/pages";
import { groupBy } from "@/module-kit/shared";
import { KeepFresh, Link, Notice, Section } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("goods");

export default async function StaffGoodsPage() {
  moduleOrNotFound("goods");
  const account = await staffOrNotFound("staff");
  const { db, t } = await pageContext();
  const [doubted, uncertain] = await Promise.all([
    listCases(db, "doubted"),
    listCases(db, "uncertain"),
  ]);
  const toDeliveries = (
    <Link href="/staff/deliveries" className="button px-3">
      {t("goods.staff.toDeliveries")}
    </Link>
  );
  return (
    <StaffFrame>
      <Messages only={["goods"]}>
        <KeepFresh />
        {[...groupBy(doubted, ({ server }) => server)].map(([server, cases]) => (
          <Section
            key={server}
            title={<span className="wrap-anywhere">{t("goods.staff.stopped", { server })}</span>}
            lead={t("goods.staff.stoppedLead")}
          >
            {cases.some(({ held, amount }) => held < amount) && (
              <ul className="rounded-lg border border-seam">
                <Notice tone="warning" action={toDeliveries}>
                  {t("goods.staff.deliveriesFirst")}
                </Notice>
              </ul>
            )}
            <CaseList cases={cases} decisions={["take_back", "keep"]} accountId={account.id} />
          </Section>
        ))}
        <Section title={t("goods.staff.uncertain")} lead={t("goods.staff.uncertainLead")}>
          {uncertain.length > 0 ? (
            <CaseList cases={uncertain} decisions={["credit", "dismiss"]} accountId={account.id} />
          ) : (
            <p className="panel p-4 text-sm text-muted">{t("goods.staff.noUncertain")}</p>
          )}
        </Section>
        {doubted.length === 0 && (
          <Section title={t("goods.staff.rollbacks")} lead={t("goods.staff.rollbacksLead")}>
            <p className="panel p-4 text-sm text-muted">{t("goods.staff.noRollback")}</p>
          </Section>
        )}
      </Messages>
    </StaffFrame>
  );
}
