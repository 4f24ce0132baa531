import { pageContext } from "@/components/shell/page-context";
import { CommandForm } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import type { ModuleDeposits } from "@/lib/core/module-api/held-deposits";
import type { ModuleConcern } from "@/lib/core/module-api/module";
import type { ServerRow } from "@/lib/link/servers/overview";
import { removeServer, revokeKey } from "./actions";
import { DataPackStatus } from "./data-pack-status";
import { NewKeyForm, PushAddressForm } from "./server-forms";
import { ServerNotices } from "./server-notices";
import { State } from "./state";
import { linkOf, STANDING_TONES } from "./tones";

interface Props {
  server: ServerRow;
  liveVersion: number;
  queue: { claimed: number; uncertain: number } | undefined;
  heldByModules: ModuleDeposits;
  concerns: readonly ModuleConcern[];
}

async function ServerActions({ server }: { server: ServerRow }) {
  const { id, name, push, revokedAt, contact } = server;
  const { t } = await pageContext();
  const [ending, action] = revokedAt
    ? (["remove", removeServer] as const)
    : (["revoke", revokeKey] as const);
  return (
    <div className="flex flex-wrap gap-2 *:[button]:px-3">
      {!revokedAt && contact?.status.fileAccess !== "none" && (
        <DialogButton text={t("servers.address")} title={t("servers.addressTitle", { name })}>
          <PushAddressForm id={id} current={push?.address ?? ""} />
        </DialogButton>
      )}
      <DialogButton text={t("servers.newKey")} title={t("servers.newKeyTitle", { name })}>
        <NewKeyForm id={id} />
      </DialogButton>
      <DialogButton
        key={ending}
        text={t(`servers.${ending}.button`)}
        title={t(`servers.${ending}.title`, { name })}
        className="button-danger"
      >
        <CommandForm action={action} input={{ id }} submit={t(`servers.${ending}.submit`)}>
          <p className="text-muted">{t(`servers.${ending}.hint`)}</p>
        </CommandForm>
      </DialogButton>
    </div>
  );
}

export async function ServerCard({ server, liveVersion, queue, heldByModules, concerns }: Props) {
  const { t, format, now, when } = await pageContext();
  const { name, contact, config, push, standing, revokedAt } = server;
  const { flavour, gameVersion, playersOnline, fileAccess, dataPack } = contact?.status ?? {};
  const { claimed = 0, uncertain = 0 } = queue ?? {};
  const held = heldByModules.flatMap(({ href, byServer }) =>
    byServer.filter(({ serverId }) => serverId === server.id).map(({ count }) => ({ href, count })),
  );
  const [link, linkTone] = linkOf(server, now);
  const pushed = !push ? "none" : !push.triedAt ? "sending" : push.fault ? "failed" : "received";
  const game = [flavour?.replace(/^./, (first) => first.toUpperCase()), gameVersion].join(" ");
  const facts = [
    game.trim(),
    link === "connected" &&
      playersOnline !== undefined &&
      t("servers.online", { count: playersOnline }),
    fileAccess && fileAccess !== "local" && t(`hosting.setUps.${fileAccess}.name`),
    server.fromEnvironment && t("servers.fromEnvironment"),
  ];
  const ago = (date: Date) => (
    <time dateTime={date.toISOString()} title={when(date)}>
      {format.relativeTime(Math.min(date.getTime(), now.getTime()), now)}
    </time>
  );
  return (
    <article
      id={`server-${server.id}`}
      aria-label={name}
      className="panel grid scroll-mt-4 grid-cols-1 gap-4 p-4 sm:p-5"
    >
      <header className="flex flex-wrap items-start justify-between gap-x-4 gap-y-3">
        <div className="min-w-0 wrap-anywhere">
          <h3 className="font-sans text-lg leading-tight font-extrabold">{name}</h3>
          <p className="text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <ServerActions server={server} />
      </header>
      <dl className="grid grid-cols-2 gap-4 md:grid-cols-4">
        <State label={t("servers.link.label")} tone={linkTone} text={t(`servers.link.${link}`)}>
          {contact && ago(contact.seenAt)}
        </State>
        {!revokedAt && fileAccess !== "none" && (
          <>
            <State
              label={t("servers.config.label")}
              tone={STANDING_TONES[standing]}
              text={t(`servers.config.${standing}`, { version: liveVersion })}
            >
              {standing === "applied"
                ? config && ago(config.reportedAt)
                : config?.report.version &&
                  t("servers.config.holds", { version: config.report.version })}
            </State>
            <State
              label={t("servers.push.label")}
              tone={
                ({ none: "off", sending: "waiting", failed: "warning", received: "good" } as const)[
                  pushed
                ]
              }
              text={t(`servers.push.${pushed}`)}
            >
              {push ? <span>{push.address.replace("http://", "")}</span> : t("servers.push.pulls")}
              {push?.triedAt && ago(push.triedAt)}
            </State>
          </>
        )}
        <State
          label={t("servers.queue.label")}
          tone={uncertain > 0 || held.length > 0 ? "warning" : claimed > 0 ? "waiting" : "good"}
          text={t("servers.queue.claimed", { count: claimed })}
        >
          {uncertain > 0 && (
            <Link href="/staff/deliveries" className="underline">
              {t("servers.queue.uncertain", { count: uncertain })}
            </Link>
          )}
          {held.map(({ href, count }) => (
            <Link key={href} href={href} className="underline">
              {t("servers.queue.deposits", { count })}
            </Link>
          ))}
        </State>
      </dl>
      {link === "connected" && dataPack && <DataPackStatus {...dataPack} />}
      {!revokedAt && (
        <ServerNotices server={server} isSilent={link === "silent"} concerns={concerns} />
      )}
    </article>
  );
}
