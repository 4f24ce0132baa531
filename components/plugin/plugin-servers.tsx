import { Notice } from "@/components/servers/state";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import type { SiteMode } from "@/lib/platform/db/site-mode";
import type { PluginServer } from "@/lib/tcg-plugin/mirror/first-contact";

/** Lists the servers on which the plugin was found, and whether its config files were adopted. */
export async function PluginServers({
  servers,
  mode,
}: {
  servers: PluginServer[];
  mode: SiteMode;
}) {
  const { t } = await pageContext();
  const button = (href: string, text: string, className = "") => (
    <Link href={href} className={`button ${className}`}>
      {text}
    </Link>
  );
  return (
    <ul className="grid grid-cols-1 gap-1.5 [&>li]:border [&>li]:border-seam">
      {servers.length === 0 && (
        <Notice tone="off" action={button("/admin/servers", t("servers.title"))}>
          {t("plugin.servers.none")}
        </Notice>
      )}
      {servers.length > 0 && mode === "own" && (
        <Notice tone="bad">{t("plugin.servers.both")}</Notice>
      )}
      {servers.map(({ id, name, folder, isWaiting }) =>
        isWaiting ? (
          <Notice
            key={id}
            tone="warning"
            action={button(
              `/admin/servers/${id}/edits`,
              t("plugin.servers.review"),
              "button-primary",
            )}
          >
            {t("plugin.servers.waiting", { name, folder })}
          </Notice>
        ) : (
          <Notice key={id} tone="good" action={button("/admin/config", t("plugin.servers.edit"))}>
            {t("plugin.servers.adopted", { name, folder })}
          </Notice>
        ),
      )}
    </ul>
  );
}
