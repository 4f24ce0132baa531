import { invitationsTo } from "@/lib/modules/skyblock/islands/queries";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { shownName } from "@/module-kit/site";
import { CommandButton, Link, Section } from "@/module-kit/ui";
import { accept, decline } from "../actions";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { Confirm } from "../parts/confirm";
import { Countdown } from "../parts/countdown";
import { islandPath } from "../paths";

/** The invitations that the player can still accept. `faction` is theirs, if they have one. */
export async function Invitations({
  player,
  faction,
}: {
  player: string;
  faction: Faction | null;
}) {
  const { db, now, t, nameOf } = await skyContext();
  const invitations = await invitationsTo(db, player, now);
  if (invitations.length === 0) return null;
  return (
    <Section title={t("skyblock.pages.invited.title", { count: invitations.length })}>
      <ul className="rows border-accent-edge">
        {invitations.map(({ island, owner, expiresAt }) => {
          const named = {
            island: nameOf({ ...island, owner }),
            faction: t(`skyblock.factions.${island.faction}`),
          };
          const [text, label] = [t("skyblock.pages.invited.accept"), named.island];
          const acceptance = {
            className: "button-primary",
            label: `${text} · ${label}`,
            action: accept,
            input: { island: island.id, faction: island.faction },
            done: t("skyblock.pages.invited.done"),
          };
          return (
            <li key={island.id}>
              <Emblem faction={island.faction} size={32} />
              <p className="min-w-0 flex-1 basis-40 text-muted">
                <Link href={islandPath(island.id)} className="sky-name block text-base">
                  {label}
                </Link>
                {island.name && `${shownName(owner)} · `}
                {named.faction} · {t("skyblock.pages.level", { level: island.level })} ·{" "}
                {t("skyblock.pages.expiresIn")} <Countdown until={expiresAt} now={now} />
              </p>
              <div className="flex gap-2">
                {faction ? (
                  <CommandButton {...acceptance}>{text}</CommandButton>
                ) : (
                  <Confirm
                    {...acceptance}
                    text={text}
                    title={t("skyblock.pages.choice.ask", named)}
                    submit={t("skyblock.pages.choice.confirm")}
                  >
                    <p>{t("skyblock.pages.invited.choosesFaction", named)}</p>
                    <p>{t("skyblock.pages.choice.final")}</p>
                  </Confirm>
                )}
                <CommandButton
                  action={decline}
                  input={{ island: island.id }}
                  label={`${t("skyblock.pages.invited.decline")} · ${label}`}
                >
                  {t("skyblock.pages.invited.decline")}
                </CommandButton>
              </div>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
