import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Link } from "@/components/ui/link";
import { staffOrNotFound } from "@/lib/auth/adapter/viewer";
import { installedModules, isModuleOn } from "@/lib/extension/switches";
import { setModule } from "./actions";

export const generateMetadata = titled("modules.title");

export default async function ModulesPage() {
  await staffOrNotFound("admin");
  const { db, t } = await pageContext();
  return (
    <>
      <AdminHeader title={t("modules.title")} lead={t("modules.lead")} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        {installedModules(db).map(({ id, adminPage, file }) => {
          const isOn = isModuleOn(db, id);
          return (
            <section key={id} aria-labelledby={id} className="panel flex flex-col gap-3 p-5">
              <div className="flex items-center justify-between gap-3">
                <h2 id={id} className="font-sans text-lg font-extrabold">
                  {t(`${id}.module.name`)}
                </h2>
                <p role="status" className={`badge ${isOn ? "text-good" : "text-muted"}`}>
                  {t(isOn ? "modules.on" : "modules.off")}
                </p>
              </div>
              <p className="grow text-sm text-muted">{t(`${id}.module.summary`)}</p>
              <ActionForm action={setModule} className="flex flex-wrap items-center gap-2">
                <input type="hidden" name="id" value={id} />
                <input type="hidden" name="to" value={isOn ? "off" : "on"} />
                {isOn && adminPage && (
                  <Link href={adminPage} className="button">
                    {t("modules.open")}
                  </Link>
                )}
                {isOn && file && (
                  <Link href={`/admin/config?section=${id}`} className="button">
                    {t("modules.edit")}
                  </Link>
                )}
                <SubmitButton className={`ml-auto ${isOn ? "button-danger" : "button-primary"}`}>
                  {t(isOn ? "modules.turnOff" : "modules.turnOn")}
                </SubmitButton>
              </ActionForm>
            </section>
          );
        })}
      </div>
      <p className="text-sm text-muted">{t("modules.kept")}</p>
    </>
  );
}
