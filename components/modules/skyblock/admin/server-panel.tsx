import type { SkyServer, Standing } from "@/lib/modules/skyblock/admin/servers";
import { pageContext } from "@/module-kit/pages";
import { DialogButton, Notice, State, type Tone } from "@/module-kit/ui";
import { HostForm } from "./host-form";

const TONES: Record<Standing, Tone> = {
  ...{ ready: "good", needs_restart: "warning", unheard: "waiting", old_bridge: "warning" },
  ...{ no_files: "bad", old_game: "bad", pack_fault: "bad", revoked: "bad" },
};

async function HostStates({ server }: { server: SkyServer }) {
  const { t, format, now, when } = await pageContext();
  const { standing, awaySince, savedAt, hasWorldGuard } = server;
  return (
    <dl className="grid grid-cols-1 gap-4 sm:grid-cols-3">
      <State
        label={t("skyblock.admin.state")}
        tone={awaySince && standing === "ready" ? "waiting" : TONES[standing]}
        text={t(`skyblock.admin.standings.${standing}`)}
      >
        {awaySince && t("skyblock.admin.away", { date: when(awaySince) })}
      </State>
      <State
        label={t("skyblock.admin.lastSave")}
        tone={savedAt ? "good" : "off"}
        text={savedAt ? format.relativeTime(savedAt, now) : t("skyblock.admin.noSave")}
      >
        {savedAt && when(savedAt)}
      </State>
      <State
        label="WorldGuard"
        tone={hasWorldGuard ? "good" : "off"}
        text={t(hasWorldGuard ? "skyblock.admin.guarded" : "skyblock.admin.unguarded")}
      />
    </dl>
  );
}

export async function ServerPanel(props: { server: SkyServer; hasIslands: boolean }) {
  const { t } = await pageContext();
  const { server, hasIslands } = props;
  const { id, name, isHost, standing, detail } = server;
  // A server that is not the host gets no data pack, so it always waits for a restart.
  const isFit = standing === "ready" || (!isHost && standing === "needs_restart");
  return (
    <section aria-label={name} className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
      <header className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h3 className="min-w-0 font-sans text-lg font-extrabold wrap-anywhere">{name}</h3>
        <span className={`badge mr-auto ${isHost ? "text-good" : "text-muted"}`}>
          {t(isHost ? "skyblock.admin.host.is" : "skyblock.admin.host.isNot")}
        </span>
        {!isHost && isFit && (
          <DialogButton
            text={t("skyblock.admin.host.button")}
            title={t("skyblock.admin.host.title", { name })}
            className="px-3"
          >
            <HostForm {...{ id, hasIslands }} />
          </DialogButton>
        )}
      </header>
      {isHost && <HostStates server={server} />}
      {!isFit && (
        <ul>
          <Notice tone={TONES[standing]} quote={standing === "pack_fault" ? (detail ?? "") : ""}>
            {t.rich(`skyblock.admin.advice.${standing}`, {
              code: (text) => <code className="font-bold whitespace-nowrap">{text}</code>,
            })}
          </Notice>
        </ul>
      )}
    </section>
  );
}
