import { ServerPanel } from "@/components/modules/goods/staff/server-panel";
import {
  holdingsByGroup,
  listGoodsServers,
  taxDestroyed,
} from "@/lib/modules/goods/custody/overview";
import {
  AdminHeader,
  currentSite,
  Messages,
  moduleOrNotFound,
  moduleTitle,
  pageContext,
  staffOrNotFound,
} from "@/module-kit/pages";
import { distinct } from "@/module-kit/shared";
import { currenciesOf } from "@/module-kit/site";
import { Amount, EmptyState, KeepFresh, Link, Section, ToneIcon } from "@/module-kit/ui";

export const generateMetadata = moduleTitle("goods");

export default async function AdminGoodsPage() {
  moduleOrNotFound("goods");
  await staffOrNotFound("admin");
  const { db, t, catalog } = await pageContext();
  const [servers, holdings, taxes] = await Promise.all([
    listGoodsServers(currentSite()),
    holdingsByGroup(db),
    taxDestroyed(db),
  ]);
  const groups = distinct([...servers, ...holdings].map(({ group }) => group));
  const sizeOf = (group: string) => servers.filter((server) => server.group === group).length;
  const heldIn = (group: string) => holdings.find((one) => one.group === group);
  return (
    <Messages only={["goods"]}>
      <KeepFresh />
      <AdminHeader title={t("goods.module.name")} lead={t("goods.admin.lead")} />
      <div className="flex flex-wrap gap-2">
        <Link href="/admin/config?section=goods" className="button button-primary">
          {t("goods.admin.edit")}
        </Link>
        <Link href="/staff/goods" className="button">
          {t("goods.admin.cases")}
        </Link>
      </div>
      <Section title={t("shell.servers")}>
        {servers.length === 0 && (
          <EmptyState title={t("goods.admin.noServer")} lead={t("goods.admin.noServerHint")}>
            <Link href="/admin/servers" className="button">
              {t("servers.add")}
            </Link>
          </EmptyState>
        )}
        {servers.map((server) => (
          <ServerPanel
            key={server.id}
            server={server}
            groups={groups}
            stranded={sizeOf(server.group) === 1 ? (heldIn(server.group)?.copies ?? 0) : 0}
          />
        ))}
      </Section>
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-2">
        <Section title={t("goods.admin.groups")} lead={t("goods.admin.groupsLead")}>
          <ul className="rows empty:hidden">
            {groups.map((group) => (
              <li key={group} className="gap-y-1!">
                <b className="mr-auto wrap-anywhere">{group}</b>
                <span className="text-muted">
                  {t("goods.admin.held", {
                    ...{ copies: 0, owners: 0, ...heldIn(group), servers: sizeOf(group) },
                  })}
                </span>
                {sizeOf(group) === 0 && (
                  <span className="flex w-full gap-1.5 font-bold">
                    <ToneIcon tone="warning" /> {t("goods.admin.stranded")}
                  </span>
                )}
              </li>
            ))}
          </ul>
        </Section>
        <Section title={t("goods.admin.tax")} lead={t("goods.admin.taxLead")}>
          <p className="panel flex flex-wrap gap-x-8 gap-y-2 px-4 py-2.5 text-xl font-bold">
            {currenciesOf(catalog).map((currency) => (
              <Amount
                key={currency}
                currency={currency}
                value={taxes.find((one) => one.currency === currency)?.tax ?? 0}
              />
            ))}
          </p>
        </Section>
      </div>
    </Messages>
  );
}
