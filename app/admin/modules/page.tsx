import { SwitchForm } from "@/components/module-switches/switch-form";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { installedModules, isModuleOn } from "@/lib/core/module-api/switches";

export const generateMetadata = titled("modules.title");

export default async function ModulesPage() {
  await staffOrNotFound("admin");
  const { db, t } = await pageContext();
  return (
    <>
      <AdminHeader title={t("modules.title")} lead={t("modules.lead")} />
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        {installedModules(db).map(({ id, pages, files, caveats }) => {
          const adminPage = pages?.find(({ menu }) => menu === "admin")?.href;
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
              {caveats && (
                <details open={!isOn} className="rounded-lg bg-night px-3 py-2.5 text-sm">
                  <summary className="cursor-pointer font-bold">{t(caveats.title)}</summary>
                  <p className="mt-2 text-muted">{t(caveats.lead)}</p>
                  <ul className="mt-2 grid list-disc gap-y-1 pl-5">
                    {caveats.items.map((item) => (
                      <li key={item}>{t(item)}</li>
                    ))}
                  </ul>
                </details>
              )}
              <SwitchForm
                id={id}
                isOn={isOn}
                texts={{
                  switch: t(isOn ? "modules.turnOff" : "modules.turnOn"),
                  question: t("modules.turnOffNamed", { name: t(`${id}.module.name`) }),
                  confirm: t("modules.turnOffAnyway"),
                  keep: t("modules.keepOn"),
                }}
              >
                {isOn && adminPage && (
                  <Link href={adminPage} className="button">
                    {t("modules.open")}
                  </Link>
                )}
                {isOn && files && (
                  <Link href={`/admin/config?section=${id}`} className="button">
                    {t("modules.edit")}
                  </Link>
                )}
              </SwitchForm>
            </section>
          );
        })}
      </div>
      <p className="text-sm text-muted">{t("modules.kept")}</p>
    </>
  );
}
