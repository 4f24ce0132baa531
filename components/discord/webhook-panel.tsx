import { CircleCheck, CircleDashed, TriangleAlert } from "lucide-react";
import { pageContext } from "@/components/shell/page-context";
import { CommandForm } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { Section } from "@/components/ui/page";
import type { DiscordStatus } from "@/lib/core/news/discord/webhook";
import { remove } from "./actions";
import { TestButton, WebhookForm } from "./webhook-form";

async function LastPost({ cause, status = 0, triedAt }: DiscordStatus) {
  const { t, when } = await pageContext();
  const [Icon, tone, state] = cause
    ? ([TriangleAlert, "text-bad", cause === "slowed" ? "slowed" : "failing"] as const)
    : triedAt
      ? ([CircleCheck, "text-good", "working"] as const)
      : ([CircleDashed, "text-muted", "untried"] as const);
  return (
    <div role="status" className="flex gap-3 rounded-lg bg-night p-3 text-sm">
      <Icon size={20} className={`shrink-0 ${tone}`} aria-hidden />
      <div className="grid gap-1">
        <p className={`font-bold ${tone}`}>{t(`discord.states.${state}`)}</p>
        {cause && <p>{t(`discord.causes.${cause}`, { status: String(status) })}</p>}
        <p className="text-muted empty:hidden">
          {triedAt
            ? t(cause ? "discord.lastTry" : "discord.lastPost", { date: when(triedAt) })
            : !cause && t("discord.tryIt")}
        </p>
      </div>
    </div>
  );
}

export async function WebhookPanel({ status }: { status: DiscordStatus }) {
  const { t } = await pageContext();
  const { source } = status;
  return (
    <Section
      title={t("discord.webhook")}
      lead={t(`discord.sources.${source ?? "none"}`)}
      className="panel p-4 sm:p-5"
    >
      {source ? (
        <>
          <LastPost {...status} />
          <div className="flex flex-wrap gap-2">
            <TestButton />
            <DialogButton text={t("discord.replace")} title={t("discord.replaceTitle")}>
              <WebhookForm />
            </DialogButton>
            {source === "saved" && (
              <DialogButton
                text={t("discord.remove")}
                title={t("discord.removeTitle")}
                className="button-danger"
              >
                <CommandForm
                  action={remove}
                  input={{}}
                  submit={t("discord.remove")}
                  done={t("discord.removed")}
                >
                  <p className="text-muted">{t("discord.removeHint")}</p>
                </CommandForm>
              </DialogButton>
            )}
          </div>
        </>
      ) : (
        <WebhookForm />
      )}
    </Section>
  );
}
