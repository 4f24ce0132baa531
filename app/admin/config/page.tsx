import { EditorWithModules } from "@/components/modules";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Messages } from "@/components/ui/messages";
import type { SearchParams } from "@/components/ui/search-params";
import { ownDraft } from "@/lib/admin/publishing/drafts/own-draft";
import { UNKNOWN_VERSION } from "@/lib/content/config/draft";
import { latestVersion } from "@/lib/content/config/versions";
import { portraitSubjects } from "@/lib/core/art/draw/sprite";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { accountActor } from "@/lib/core/auth/sessions";
import { activeModules } from "@/lib/core/module-api/switches";
import { serverAbilities } from "@/lib/link/servers/abilities";

export const generateMetadata = titled("editor.title");

export default async function ConfigPage({ searchParams }: { searchParams: SearchParams }) {
  const me = await staffOrNotFound("admin");
  const { db, t } = await pageContext();
  const { id: version = UNKNOWN_VERSION, files = {} } = (await latestVersion(db)) ?? {};
  const { section } = await searchParams;
  const modules = activeModules(db).flatMap(({ id, files, pages }) => {
    const page = pages?.find(({ menu }) => menu === "admin")?.href;
    const isOpen = section === id || files?.some(({ name }) => name === section);
    return files ? [{ id, page, isOpen }] : [];
  });
  // A module's files are edited under the module's own tab.
  const opened = modules.find(({ page, isOpen }) => page && isOpen);
  return (
    <Messages
      only={[
        "editor",
        "publishing",
        "fields",
        "choices",
        "diff",
        "transfer",
        "balance",
        "pushSummary",
        "branding",
        "home",
        ...modules.map(({ id }) => id),
      ]}
    >
      <AdminHeader
        title={t(opened ? `${opened.id}.module.name` : "editor.title")}
        lead={t("editor.lead")}
        current={opened?.page}
      />
      <EditorWithModules
        modules={modules.map(({ id, page }) => ({ id, page }))}
        account={String(me.id)}
        saved={await ownDraft(db, accountActor(me))}
        live={{ version, files }}
        abilities={await serverAbilities(db)}
        portraits={[...portraitSubjects()]}
      />
    </Messages>
  );
}
