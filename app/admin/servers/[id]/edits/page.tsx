import { ChevronLeft } from "lucide-react";
import { notFound } from "next/navigation";
import { FileDiff } from "@/components/config/file-diff";
import { overwriteEdits } from "@/components/servers/actions";
import { AdoptEdits } from "@/components/servers/adopt-edits";
import { Clashes } from "@/components/servers/clashes";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Link } from "@/components/ui/link";
import { EmptyState, Section } from "@/components/ui/page";
import type { SearchParams } from "@/components/ui/search-params";
import { planAdoption } from "@/lib/admin/publishing/adopt-edits";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { findOpenEdits } from "@/lib/link/servers/edits";
import { serverIdField } from "@/lib/link/servers/rules";

export const generateMetadata = titled("servers.edits.pageTitle");

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

/**
 * This page does not refresh by itself. The admin's choice applies to the edits on the screen, and
 * is refused if the server's files have changed since.
 */
export default async function EditsPage({ params, searchParams }: Props) {
  await staffOrNotFound("admin");
  const id = serverIdField.safeParse((await params).id).data ?? notFound();
  const { db, t } = await pageContext();
  const open = await findOpenEdits(db, id);
  const back = (
    <Link href="/admin/servers" className="button justify-self-center pl-2.5">
      <ChevronLeft size={18} /> {t("servers.edits.back")}
    </Link>
  );
  if (!open) {
    return (
      <EmptyState isPage title={t("servers.edits.none")} lead={t("servers.edits.noneHint")}>
        {back}
      </EmptyState>
    );
  }

  const plan = await planAdoption(db, open);
  const side = (await searchParams).keep === "site" ? "site" : "server";
  const choice = (
    <>
      <input type="hidden" name="id" value={id} />
      <input type="hidden" name="seen" value={open.seen} />
    </>
  );
  return (
    <>
      <AdminHeader
        title={t("servers.edits.title", { name: open.server })}
        lead={
          open.base === null
            ? t("servers.edits.leadFound")
            : t("servers.edits.lead", { version: open.base })
        }
      />
      <div className="grid grid-cols-1 gap-3">
        {plan.files.map(({ name, before, after }) =>
          after === null ? (
            <p key={name} className="panel border-bad/60 p-3 text-sm wrap-anywhere">
              {t("servers.edits.unreadable", { name })}
            </p>
          ) : (
            <FileDiff key={name} name={name} before={before} after={after} />
          ),
        )}
        {plan.losesTranslations && (
          <p className="panel p-3 text-sm text-gold">{t("servers.edits.losesTranslations")}</p>
        )}
      </div>
      {plan.hasClashes && <Clashes plan={plan} side={side} />}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[3fr_2fr]">
        <AdoptEdits plan={plan} side={side} base={open.base}>
          {choice}
        </AdoptEdits>
        <Section
          title={t("servers.edits.overwrite")}
          lead={
            open.plugin
              ? t("plugin.neverOverwritten")
              : t("servers.edits.overwriteHint", { version: plan.live.id })
          }
          className="panel p-5"
        >
          {!open.plugin && (
            <ActionForm action={overwriteEdits}>
              {choice}
              <SubmitButton className="button-danger justify-self-start">
                {t("servers.edits.overwriteSubmit")}
              </SubmitButton>
            </ActionForm>
          )}
        </Section>
      </div>
      {back}
    </>
  );
}
