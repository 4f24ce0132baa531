import { UserPlus } from "lucide-react";
import { invitationsFrom, type Membership } from "@/lib/modules/skyblock/islands/queries";
import { CommandButton, DialogButton, PlayerLink } from "@/module-kit/ui";
import { invite, uninvite } from "../actions";
import { skyContext } from "../context";
import { Countdown } from "../parts/countdown";
import { PlayerForm } from "../parts/text-form";

/** The invitations that await an answer, and the way to send another. Only leaders get them. */
export async function Invite({ own, memberCount }: { own: Membership; memberCount: number }) {
  if (own.role === "MEMBER") return null;
  const { db, now, t, settings } = await skyContext();
  const guests = await invitationsFrom(db, own.island.id, now);
  const seconds = settings.invitation_seconds;
  const lasts = { seconds, minutes: seconds % 60 === 0 ? seconds / 60 : 0 };
  return (
    <>
      {guests.length > 0 && (
        <ul
          aria-label={t("skyblock.pages.invite.waiting")}
          className="rows border-dashed bg-transparent"
        >
          {guests.map((guest) => (
            <li key={guest.uuid}>
              <div className="grid min-w-0 flex-1 justify-items-start">
                <PlayerLink player={guest} />
                <p className="text-muted">
                  {t("skyblock.pages.invite.invited")} · {t("skyblock.pages.expiresIn")}{" "}
                  <Countdown until={guest.expiresAt} now={now} />
                </p>
              </div>
              <CommandButton
                action={uninvite}
                input={{ player: guest.uuid }}
                label={`${t("skyblock.pages.invite.withdraw")} · ${guest.name}`}
              >
                {t("skyblock.pages.invite.withdraw")}
              </CommandButton>
            </li>
          ))}
        </ul>
      )}
      {memberCount < settings.max_members && (
        <DialogButton
          text={
            <>
              <UserPlus size={16} /> {t("skyblock.pages.invite.button")}
            </>
          }
          title={t("skyblock.pages.invite.button")}
          className="justify-self-start"
        >
          <PlayerForm
            action={invite}
            label={t("skyblock.pages.playerName")}
            submit={t("skyblock.pages.invite.submit")}
            done={t("skyblock.pages.invite.done")}
          >
            <p className="text-sm text-muted">{t("skyblock.pages.invite.lead", lasts)}</p>
          </PlayerForm>
        </DialogButton>
      )}
    </>
  );
}
