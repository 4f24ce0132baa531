import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import type { membersOf } from "@/lib/modules/skyblock/islands/queries";
import { pageContext } from "@/module-kit/pages";
import { PlayerLink } from "@/module-kit/ui";

export type Member = Awaited<ReturnType<typeof membersOf>>[number];

interface Props {
  members: Member[];
  buttonsFor?: (member: Member) => ReactNode;
}

export async function MemberRows({ members, buttonsFor }: Props) {
  const { t } = await pageContext();
  return (
    <ul className="rows">
      {members.map((member) => (
        <li key={member.uuid}>
          <div className="flex min-w-0 flex-1">
            <PlayerLink player={member} />
          </div>
          <span className="flex items-center gap-1.5 text-muted">
            {member.role === "OWNER" && <Crown size={14} className="text-gold" />}
            {t(`skyblock.roles.${member.role}`)}
          </span>
          {buttonsFor?.(member)}
        </li>
      ))}
    </ul>
  );
}
