import type { Membership } from "@/lib/modules/skyblock/islands/queries";
import { DialogButton, Section } from "@/module-kit/ui";
import { erase, leave } from "../actions";
import { skyContext } from "../context";
import { Confirm } from "../parts/confirm";
import { TextForm } from "../parts/text-form";

const LOSSES = ["blocks", "level", "members", "chest"] as const;

/** An owner can delete the island, and any other member can leave it. */
export async function Parting({ own: { island, role } }: { own: Membership }) {
  const { t } = await skyContext();
  const way = role === "OWNER" ? "delete" : "leave";
  const text = t(`skyblock.pages.${way}.button`);
  const button = { text, title: t(`skyblock.pages.${way}.ask`), className: "button-danger" };
  const done = t(`skyblock.pages.${way}.done`);
  return (
    <Section title={t(`skyblock.pages.${way}.title`)}>
      <div className="panel grid justify-items-start gap-3 border-bad/40 p-4">
        <p className="text-sm text-muted">{t(`skyblock.pages.${way}.lead`)}</p>
        {way === "leave" ? (
          <Confirm
            {...button}
            action={leave}
            input={{ island: island.id }}
            submit={text}
            done={done}
          >
            <p>{t("skyblock.pages.leave.lead")}</p>
          </Confirm>
        ) : (
          <DialogButton {...button}>
            <TextForm
              action={erase}
              name="confirmation"
              rest={{ island: island.id }}
              expected={island.owner.name}
              label={t("skyblock.pages.delete.type", { name: island.owner.name })}
              submit={t("skyblock.pages.delete.submit")}
              done={done}
            >
              <ul className="grid list-disc gap-1 pl-5 text-sm">
                {LOSSES.map((loss) => (
                  <li key={loss}>{t(`skyblock.pages.delete.${loss}`, { level: island.level })}</li>
                ))}
              </ul>
            </TextForm>
          </DialogButton>
        )}
      </div>
    </Section>
  );
}
