import { EmbedPreview } from "@/components/announcements/embed-preview";
import { switchKind } from "@/components/discord/actions";
import { WebhookPanel } from "@/components/discord/webhook-panel";
import { KeepFresh } from "@/components/servers/keep-fresh";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { CommandSwitch } from "@/components/ui/command-switch";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import { liveCatalog } from "@/lib/content/config/versions";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { DISCORD_KINDS, isLinkable } from "@/lib/core/news/discord/options";
import { discordStatus } from "@/lib/core/news/discord/webhook";
import { sampleEmbed } from "@/lib/core/news/embeds";
import { currentSite } from "@/lib/platform/site/site";

export const generateMetadata = titled("discord.title");

export default async function DiscordPage() {
  await staffOrNotFound("admin");
  const site = currentSite();
  const [{ t, view }, catalog, status] = await Promise.all([
    pageContext(),
    liveCatalog(site.db),
    discordStatus(site),
  ]);
  const { picture, ...sample } = sampleEmbed(catalog, site.siteUrl);
  const isLocal = !isLinkable(site.siteUrl) || new URL(site.siteUrl).hostname.startsWith("127.");
  return (
    <Messages only={["discord"]}>
      <AdminHeader title={t("discord.title")} lead={t("discord.lead")} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          <WebhookPanel status={status} />
          <Section
            title={t("discord.sample")}
            lead={t("discord.sampleLead")}
            className="panel p-4 sm:p-5"
          >
            <EmbedPreview {...sample} picture={picture && view(picture).art} />
            {isLocal && <p className="text-sm">{t("discord.localSite", { url: site.siteUrl })}</p>}
            {!catalog.settings.web.public && <p className="text-sm">{t("discord.privateSite")}</p>}
          </Section>
        </div>
        <Section
          title={t("discord.kindsTitle")}
          lead={t("discord.kindsLead")}
          className="panel p-4 sm:p-5"
        >
          {DISCORD_KINDS.map((kind) => (
            <CommandSwitch
              key={kind}
              action={switchKind}
              input={{ kind, isSent: !status.kinds.includes(kind) }}
              isOn={status.kinds.includes(kind)}
              label={t(`discord.kinds.${kind}.label`)}
              hint={t(`discord.kinds.${kind}.hint`)}
            />
          ))}
        </Section>
      </div>
      <KeepFresh />
    </Messages>
  );
}
