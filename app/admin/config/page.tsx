import { EditorWithModules } from "@/components/modules";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Messages } from "@/components/ui/messages";
import { UNKNOWN_VERSION } from "@/lib/content/config/draft";
import { latestVersion } from "@/lib/content/config/versions";
import { portraitSubjects } from "@/lib/core/art/draw/sprite";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { activeModules } from "@/lib/core/module-api/switches";

export const generateMetadata = titled("editor.title");

export default async function ConfigPage() {
  const me = await staffOrNotFound("admin");
  const { db, t } = await pageContext();
  const { id: version = UNKNOWN_VERSION, files = {} } = (await latestVersion(db)) ?? {};
  const moduleIds = activeModules(db).flatMap(({ id, files }) => (files ? [id] : []));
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
        ...moduleIds,
      ]}
    >
      <AdminHeader title={t("editor.title")} lead={t("editor.lead")} />
      <EditorWithModules
        moduleIds={moduleIds}
        account={String(me.id)}
        live={{ version, files }}
        portraits={[...portraitSubjects()]}
      />
    </Messages>
  );
}
