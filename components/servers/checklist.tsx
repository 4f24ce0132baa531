import { Check, ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { testDropState } from "@/lib/admin/moderation/test-drop";
import type { Player } from "@/lib/core/players/queries";
import type { ServerRow } from "@/lib/link/servers/overview";
import { isLocalAddress } from "@/lib/link/servers/rules";
import { sendOwnTestDrop } from "./actions";

interface Props {
  siteUrl: string;
  servers: readonly ServerRow[];
  character: Pick<Player, "uuid" | "name"> | null;
  addServer: ReactNode;
}

export async function Checklist({ siteUrl, servers, character, addServer }: Props) {
  const { db, now, t, catalog } = await pageContext();
  const working = servers.filter(({ revokedAt }) => !revokedAt);
  const linked = working.find(({ contact }) => contact && !contact.status.trouble);
  const drop = character ? await testDropState({ db, now: () => now }, character.uuid) : "none";
  const isPublic = !isLocalAddress(siteUrl);
  const needsOfflineLogin =
    working.some(({ contact }) => contact?.status.onlineMode === false) &&
    !catalog.settings.web.offline_login;
  const values = {
    url: siteUrl,
    server: linked?.name ?? "",
    name: character?.name ?? "",
    code: (text: ReactNode) => <code className="text-ink">{text}</code>,
  };
  const address = !isPublic ? "local" : siteUrl.startsWith("https:") ? "done" : "plain";
  const allSteps = [
    { id: "address", isDone: isPublic, text: `address.${address}` },
    {
      id: "server",
      isDone: !!linked,
      text: `server.${linked ? "done" : working.length > 0 ? "waiting" : "todo"}`,
      action: working.length === 0 && addServer,
    },
    {
      id: "character",
      isDone: !!character,
      text: `character.${character ? "done" : needsOfflineLogin ? "offline" : "todo"}`,
    },
    {
      id: "drop",
      isDone: drop === "seen",
      text: `drop.${drop}`,
      action: character && (
        <CommandButton action={sendOwnTestDrop} input={{}} done={t("servers.checklist.drop.toast")}>
          {t("servers.checklist.drop.send")}
        </CommandButton>
      ),
    },
  ] as const;
  // A mirror drops no packs, so the test drop is left out.
  const steps = (await isMirror()) ? allSteps.filter(({ id }) => id !== "drop") : allSteps;
  const done = steps.filter(({ isDone }) => isDone).length;
  return (
    <details open={steps.slice(1).some(({ isDone }) => !isDone)} className="panel group">
      <summary className="flex cursor-pointer list-none items-center gap-3 rounded-xl px-4 py-3 sm:px-5">
        <h2 className="mr-auto font-sans text-lg font-extrabold">{t("servers.checklist.title")}</h2>
        <span
          className={`text-sm font-bold whitespace-nowrap ${done === steps.length ? "text-good" : "text-muted"}`}
        >
          {t("servers.checklist.progress", { done, total: steps.length })}
        </span>
        <ChevronDown size={18} className="shrink-0 group-open:rotate-180" />
      </summary>
      <ol className="divide-y divide-seam/60 border-t border-seam/60 px-4 sm:px-5">
        {steps.map((step, index) => (
          <li key={step.id} className="flex gap-3 py-3">
            <span
              className={`grid size-7 shrink-0 place-items-center rounded-full text-sm font-extrabold ${step.isDone ? "bg-good text-night" : "border border-thread text-accent"}`}
            >
              {step.isDone ? (
                <Check size={16} role="img" aria-label={t("servers.checklist.done")} />
              ) : (
                index + 1
              )}
            </span>
            <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-4 gap-y-2">
              <div className="min-w-0 flex-1 basis-60">
                <h3 className="font-sans text-base font-bold">
                  {t(`servers.checklist.${step.id}.title`)}
                </h3>
                <p className="text-sm wrap-anywhere text-muted">
                  {t.rich(`servers.checklist.${step.text}`, values)}
                </p>
              </div>
              {"action" in step && step.action}
            </div>
          </li>
        ))}
      </ol>
    </details>
  );
}
