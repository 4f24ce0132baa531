import type { ReactNode } from "react";
import { AdminHeader } from "@/components/shell/admin-header";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { revokeMember, withdrawInvitation } from "@/components/team/actions";
import { EmbeddedNotice } from "@/components/team/embedded-notice";
import { InviteForm } from "@/components/team/invite-form";
import { RightSwitches } from "@/components/team/right-switches";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { DialogButton } from "@/components/ui/dialog";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import { listAccounts } from "@/lib/core/auth/accounts";
import { staffOrNotFound } from "@/lib/core/auth/adapter/viewer";
import { listInvitations } from "@/lib/core/auth/invitations";
import { accountActor } from "@/lib/core/auth/sessions";
import { currentSite } from "@/lib/platform/site/site";

export const generateMetadata = titled("team.title");

function Member({
  name,
  facts,
  children,
}: {
  name: string;
  facts: (string | false | null)[];
  children: ReactNode;
}) {
  return (
    <li className="flex min-h-16 flex-wrap items-center justify-between gap-2 py-2">
      <p className="font-bold wrap-anywhere">
        {name}
        <span className="block text-sm font-normal text-muted">
          {facts.filter(Boolean).join(" · ")}
        </span>
      </p>
      {children}
    </li>
  );
}

export default async function TeamPage() {
  const me = await staffOrNotFound("admin");
  const site = currentSite();
  const [{ t, when }, accounts, invitations] = await Promise.all([
    pageContext(),
    listAccounts(site.db, accountActor(me)),
    listInvitations(site, accountActor(me)),
  ]);
  return (
    <Messages only={["team", "role"]}>
      <AdminHeader title={t("team.title")} lead={t("team.lead")} />
      {site.embedded && <EmbeddedNotice backups={site.backups} />}
      <div className="grid items-start gap-5 md:grid-cols-[3fr_2fr]">
        <Section title={t("team.members")} lead={t("team.membersHint")} className="panel p-5">
          <ul className="divide-y divide-seam">
            {accounts.map(({ id, name, role, rights, character }) => (
              <Member
                key={id}
                name={name}
                facts={[
                  t(`role.${role}`),
                  character && t("team.plays", { name: character }),
                  id === me.id && t("team.you"),
                ]}
              >
                {id !== me.id && (
                  <DialogButton
                    text={t("team.revoke")}
                    title={t("team.revokeTitle", { name })}
                    className="button-danger"
                  >
                    <ActionForm action={revokeMember}>
                      <p className="text-muted">{t("team.revokeHint")}</p>
                      <SubmitButton name="id" value={id} className="button-danger">
                        {t("team.revoke")}
                      </SubmitButton>
                    </ActionForm>
                  </DialogButton>
                )}
                {role === "staff" && <RightSwitches id={id} name={name} rights={rights} />}
              </Member>
            ))}
            {invitations.map(({ id, name, role, rights, expiresAt }) => (
              <Member
                key={id}
                name={name}
                facts={[
                  t(`role.${role}`),
                  ...rights.map((right) => t(`team.rights.${right}`)),
                  t("team.invited", { date: when(expiresAt) }),
                ]}
              >
                <ActionForm action={withdrawInvitation}>
                  <SubmitButton name="id" value={id} className="">
                    {t("team.cancelInvitation")}
                  </SubmitButton>
                </ActionForm>
              </Member>
            ))}
          </ul>
        </Section>
        <Section title={t("team.invite")} lead={t("team.inviteHint")} className="panel p-5">
          <InviteForm />
        </Section>
      </div>
    </Messages>
  );
}
