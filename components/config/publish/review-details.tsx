import { useTranslations } from "next-intl";
import { Select } from "@/components/ui/fields";
import { unstyled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { RARITIES } from "@/lib/base/rarity";
import type { Rename } from "@/lib/config/renames";
import type { CountedEffect } from "@/lib/publishing/count-affected";
import type { Review } from "@/lib/publishing/review-config";

const MAX_SHOWN = 100;

interface Props {
  review: Review;
  /** Given, an id that was changed in the YAML can be declared a rename. */
  onRename?: (rename: Rename) => void;
}

function EffectRow({ effect, review, onRename }: Props & { effect: CountedEffect }) {
  const t = useTranslations("publishing.effect");
  const rarityName = useTranslations("rarity");
  const { change, kind, id, owners, earners, offers, withdrawn } = effect;
  const rarity = RARITIES.find((one) => change === "rarity" && one === effect.to);
  const owned =
    change === "moneyOff" ? "money" : kind === "groups" || kind === "boosters" ? kind : "cards";
  const earned = kind === "groups" || kind === "titles" ? kind : "cards";
  const counts = [
    owners > 0 && change !== "grown" && t(`owners.${owned}`, { count: owners }),
    earners > 0 && t(`earners.${earned}`, { count: earners }),
    offers > 0 && change !== "grown" && t("offers", { count: offers }),
    withdrawn > 0 && change !== "grown" && t("withdrawn", { count: withdrawn }),
  ].filter(Boolean);
  const isLoss = change === "removed" && counts.length > 0;
  const successors =
    change === "removed" ? review.added.filter((added) => added.kind === kind) : [];
  return (
    <li className={isLoss ? "border-l-4 border-l-bad" : ""}>
      <p className="min-w-0 grow basis-64 wrap-anywhere">
        <b>
          {t(change, {
            name: unstyled(effect.name),
            to: rarity ? rarityName(rarity) : unstyled(effect.to),
          })}
        </b>{" "}
        <span className="block text-muted">
          {counts.join(" ") || t("nobody")}{" "}
          {(isLoss || change === "grown" || change === "renamed") && t(`after.${change}`)}
        </span>
      </p>
      {onRename && successors.length > 0 && (
        <Select
          label={t("renamedTo", { id })}
          value=""
          onChange={({ target }) => onRename({ kind, from: id, to: target.value })}
          className="w-auto max-w-full"
          options={[
            ["", t("wasRenamed")],
            ...successors.map((added) => [added.id, added.id] as const),
          ]}
        />
      )}
    </li>
  );
}

export function ReviewDetails(props: Props) {
  const t = useTranslations("publishing");
  const { effects, commands, imageless } = props.review;
  return (
    <>
      <Section title={t("effect.title")} lead={effects.length === 0 && t("effect.none")}>
        {effects.length > 0 && (
          <ul tabIndex={0} className="rows max-h-80 overflow-y-auto bg-felt">
            {effects.slice(0, MAX_SHOWN).map((effect, index) => (
              <EffectRow key={index} effect={effect} {...props} />
            ))}
            {effects.length > MAX_SHOWN && (
              <li className="text-muted">
                {t("effect.more", { count: effects.length - MAX_SHOWN })}
              </li>
            )}
          </ul>
        )}
        {imageless.length > 0 && (
          <p className="text-sm text-gold">
            {t("imageless", { count: imageless.length, first: imageless[0] ?? "" })}
          </p>
        )}
      </Section>
      <Section
        title={t("commands.title")}
        lead={t(commands.length > 0 ? "commands.hint" : "commands.none")}
      >
        {commands.length > 0 && (
          <ul
            tabIndex={0}
            className="max-h-60 overflow-y-auto rounded-lg border border-gold/50 bg-night px-3 py-2 font-mono text-sm wrap-anywhere"
          >
            {commands.map((command) => (
              <li key={command}>{command}</li>
            ))}
          </ul>
        )}
      </Section>
    </>
  );
}
