import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { Link } from "@/components/ui/link";
import {
  SFTP_TROUBLES,
  TROUBLE_CODES,
  WARNING_CODES,
} from "@/lib/contracts/protocol/server-status";
import type { ModuleConcern } from "@/lib/core/module-api/module";
import type { ServerRow } from "@/lib/link/servers/overview";
import { siteMode } from "@/lib/platform/db/site-mode";
import { tryConfigAgain } from "./actions";
import { FailedChecks } from "./failed-checks";
import { Notice, type Tone } from "./state";

const EXPLAINED = [...TROUBLE_CODES, ...WARNING_CODES];
/**
 * For these codes, the bridge's own message is quoted too, since it has details that ours lacks.
 */
const QUOTED = [
  "rcon_unreachable",
  "unsupported_version",
  "unread_reply",
  "unknown_mobs",
  "set_aside",
  "unread_logs",
  ...SFTP_TROUBLES,
];

async function Remark({ tone, code, detail }: { tone: Tone; code: string; detail: string }) {
  const { t } = await pageContext();
  const known = EXPLAINED.find((one) => one === code);
  return (
    <Notice tone={tone} quote={QUOTED.includes(code) ? detail : undefined}>
      {known ? t(`servers.remarks.${known}`) : detail}
    </Notice>
  );
}

/** Lists what needs an admin's attention on one server, most urgent first. */
export async function ServerNotices({
  server,
  isSilent,
  concerns,
}: {
  server: ServerRow;
  isSilent: boolean;
  concerns: readonly ModuleConcern[];
}) {
  const { db, t, format } = await pageContext();
  const { id, contact, config, push, standing } = server;
  const { trouble, warnings = [], failedChecks = [] } = contact?.status ?? {};
  // Any other trouble comes before the checks, whose results may then be about an earlier game.
  const isUnchecked = !!trouble && trouble.code !== "check_failed";
  const { detail, edits = [], skipped = [], version = null, plugin } = config?.report ?? {};
  return (
    <ul className="grid grid-cols-1 gap-1.5 empty:hidden">
      {!contact && <Notice tone="waiting">{t("servers.notices.never")}</Notice>}
      {isSilent && <Notice tone="bad">{t("servers.notices.silent")}</Notice>}
      {trouble && !isSilent && <Remark tone="bad" {...trouble} />}
      {!isSilent && !isUnchecked && <FailedChecks checks={failedChecks} />}
      {plugin && (await siteMode(db)) !== "migrated" && (
        <Notice
          tone="off"
          action={
            <Link href="/admin/plugin" className="button">
              {t("plugin.servers.choose")}
            </Link>
          }
        >
          {t("plugin.servers.found")}
        </Notice>
      )}
      {standing === "edited" && (
        <Notice
          tone="warning"
          action={
            <Link href={`/admin/servers/${id}/edits`} className="button button-primary">
              {t("servers.notices.review")}
            </Link>
          }
        >
          {t(version === null ? "servers.notices.found" : "servers.notices.edited", {
            files: format.list(edits.map(({ name }) => name)),
          })}
        </Notice>
      )}
      {(standing === "refused" || standing === "failed") && (
        <Notice
          tone="bad"
          quote={detail}
          action={
            <CommandButton action={tryConfigAgain} input={{ id }}>
              {t("servers.notices.retry")}
            </CommandButton>
          }
        >
          {t(`servers.notices.${standing}`)}
        </Notice>
      )}
      {concerns.map(({ tone, text, href }) => (
        <Notice
          key={text}
          tone={tone}
          action={
            <Link href={href} className="button">
              {t("dashboard.concerns.module.action")}
            </Link>
          }
        >
          {text}
        </Notice>
      ))}
      {push?.fault && <Notice tone="warning">{t(`servers.pushFaults.${push.fault}`)}</Notice>}
      {warnings.map((warning, index) => (
        <Remark key={index} tone="warning" {...warning} />
      ))}
      {skipped.length > 0 && (
        <Notice tone="off">{t("servers.notices.skipped", { files: format.list(skipped) })}</Notice>
      )}
    </ul>
  );
}
