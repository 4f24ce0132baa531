import { membersOf, type Membership } from "@/lib/modules/skyblock/islands/queries";
import { outranks } from "@/lib/modules/skyblock/islands/roles";
import { shownName } from "@/module-kit/site";
import { CommandButton, Section } from "@/module-kit/ui";
import { handOver, kick, setRole } from "../actions";
import { skyContext } from "../context";
import { Confirm } from "../parts/confirm";
import { MemberRows, type Member } from "../parts/member-rows";
import { Invite } from "./invite";

async function MemberButtons({ member, isOwner }: { member: Member; isOwner: boolean }) {
  const { t } = await skyContext();
  const [name, player] = [shownName(member), member.uuid];
  const [role, change] =
    member.role === "MEMBER" ? (["CO_OWNER", "promote"] as const) : (["MEMBER", "demote"] as const);
  const words = (act: "handOver" | "kick") => ({
    text: t(`skyblock.pages.members.${act}`),
    label: `${t(`skyblock.pages.members.${act}`)} · ${name}`,
    title: t(`skyblock.pages.members.${act}Ask`, { name }),
    submit: t(`skyblock.pages.members.${act}`),
    children: <p>{t(`skyblock.pages.members.${act}Text`, { name })}</p>,
  });
  return (
    <div className="flex w-full flex-wrap gap-1.5 [&>.button]:min-h-9 [&>.button]:px-2.5 [&>.button]:text-xs">
      {isOwner && (
        <>
          <CommandButton
            action={setRole}
            input={{ player, role }}
            label={`${t(`skyblock.pages.members.${change}`)} · ${name}`}
          >
            {t(`skyblock.pages.members.${change}`)}
          </CommandButton>
          <Confirm action={handOver} input={{ player }} {...words("handOver")} />
        </>
      )}
      <Confirm action={kick} input={{ player }} className="button-danger" {...words("kick")} />
    </div>
  );
}

export async function Members({ own }: { own: Membership }) {
  const { db, t, settings } = await skyContext();
  const members = await membersOf(db, own.island.id);
  const crew = { count: members.length, most: settings.max_members };
  return (
    <Section
      title={t("skyblock.pages.members.title", crew)}
      lead={t("skyblock.pages.members.roles")}
    >
      <MemberRows
        members={members}
        buttonsFor={(member) =>
          outranks(own.role, member.role) && (
            <MemberButtons member={member} isOwner={own.role === "OWNER"} />
          )
        }
      />
      <Invite own={own} memberCount={members.length} />
    </Section>
  );
}
