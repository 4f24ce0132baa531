import { bansOf, type Membership } from "@/lib/modules/skyblock/islands/queries";
import { CommandButton, DialogButton, PlayerLink, Section } from "@/module-kit/ui";
import { ban, unban } from "../actions";
import { skyContext } from "../context";
import { PlayerForm } from "../parts/text-form";

export async function Bans({ own }: { own: Membership }) {
  const { db, t } = await skyContext();
  const banned = await bansOf(db, own.island.id);
  const isLeader = own.role !== "MEMBER";
  const [button, lift] = [t("skyblock.pages.bans.button"), t("skyblock.pages.bans.lift")];
  return (
    <Section title={t("skyblock.pages.bans.title")} lead={t("skyblock.pages.bans.lead")}>
      {banned.length === 0 ? (
        <p className="sky-empty py-4">{t("skyblock.pages.bans.none")}</p>
      ) : (
        <ul className="rows">
          {banned.map((player) => (
            <li key={player.uuid} className="justify-between">
              <PlayerLink player={player} />
              {isLeader && (
                <CommandButton
                  action={unban}
                  input={{ player: player.uuid }}
                  label={`${lift} · ${player.name}`}
                >
                  {lift}
                </CommandButton>
              )}
            </li>
          ))}
        </ul>
      )}
      {isLeader && (
        <DialogButton text={button} title={button} className="justify-self-start">
          <PlayerForm
            action={ban}
            label={t("skyblock.pages.playerName")}
            submit={t("skyblock.pages.bans.submit")}
            done={t("skyblock.pages.bans.done")}
          />
        </DialogButton>
      )}
    </Section>
  );
}
