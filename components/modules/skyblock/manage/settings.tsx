import { MAX_NAME_LENGTH } from "@/lib/modules/skyblock/islands/inputs";
import { skyPlayerOf, type Membership } from "@/lib/modules/skyblock/islands/queries";
import { CommandSwitch } from "@/module-kit/controls";
import { CommandButton, DialogButton, Section } from "@/module-kit/ui";
import { configure, leaveSky, setBorder } from "../actions";
import { skyContext } from "../context";
import { HudSwitch } from "../parts/hud-switch";
import { IslandFacts } from "../parts/island-facts";
import { TextForm } from "../parts/text-form";
import { TripNote } from "../parts/trip-note";

const SWITCHES = ["isOpen", "isPvp"] as const;

/** A member who may not change the settings only reads them. */
export async function IslandSettings({ own: { island, role } }: { own: Membership }) {
  if (role === "MEMBER") return <IslandFacts island={island} />;
  const { t, nameOf } = await skyContext();
  const rename = t("skyblock.pages.settings.rename");
  return (
    <Section title={t("skyblock.pages.settings.title")}>
      <div className="sky-settings">
        <div className="flex items-center justify-between gap-4">
          <b className="min-w-0 wrap-anywhere">{nameOf(island)}</b>
          <DialogButton text={rename} title={rename}>
            <TextForm
              action={configure}
              name="name"
              initial={island.name ?? ""}
              maxLength={MAX_NAME_LENGTH}
              label={t("skyblock.pages.settings.name")}
              submit={t("skyblock.pages.settings.save")}
              done={t("skyblock.pages.settings.renamed")}
            >
              <p className="text-sm text-muted">{t("skyblock.pages.settings.nameHint")}</p>
            </TextForm>
          </DialogButton>
        </div>
        {SWITCHES.map((name) => (
          <CommandSwitch
            key={name}
            action={configure}
            input={{ [name]: !island[name] }}
            isOn={island[name]}
            label={t(`skyblock.pages.settings.${name}`)}
            hint={t(`skyblock.pages.settings.${name}Hint`)}
          />
        ))}
      </div>
    </Section>
  );
}

export async function OwnSettings({ player }: { player: string }) {
  const { db, t, settings, outage } = await skyContext();
  const { hidesBorder } = await skyPlayerOf(db, player);
  const closed = (["nether", "end"] as const).filter((realm) => !settings[realm]);
  return (
    <Section title={t("skyblock.pages.settings.own")}>
      <div className="sky-settings">
        <CommandSwitch
          action={setBorder}
          input={{ isShown: hidesBorder }}
          isOn={!hidesBorder}
          label={t("skyblock.pages.settings.border")}
          hint={t("skyblock.pages.settings.borderHint")}
        />
        <HudSwitch player={player} />
        <div className="grid justify-items-start gap-2">
          <CommandButton action={leaveSky} input={{}} isDisabled={outage !== null}>
            {t("skyblock.pages.travel.leave")}
          </CommandButton>
          <TripNote island={null} />
          {closed.length > 0 && (
            <p className="text-sm text-muted">
              {closed.map((realm) => t(`failure.sky_${realm}_closed`)).join(" ")}
            </p>
          )}
        </div>
      </div>
    </Section>
  );
}
