import { useTranslations } from "next-intl";
import { Select } from "@/components/ui/fields";
import { Section } from "@/components/ui/page";
import { describeReview, type ReviewLine } from "@/lib/admin/publishing/describe-review";
import type { Review } from "@/lib/admin/publishing/review-config";
import type { Rename } from "@/lib/content/config/renames";

const MAX_SHOWN = 100;
/** A longer list gets its own scrollbar, so that the diff below it stays within reach. */
const MAX_UNFOLDED = 12;

interface Props {
  review: Review;
  /** If set, the admin can declare that an id which they changed in the YAML is a rename. */
  onRename?: (rename: Rename) => void;
}

function EffectRow({ line, review, onRename }: Props & { line: ReviewLine }) {
  const t = useTranslations("publishing.effect");
  const { title, detail, isWeighty, removed } = line;
  const successors = review.added.filter(({ kind }) => kind === removed?.kind);
  return (
    <li className={isWeighty ? `border-l-4 ${removed ? "border-l-bad" : "border-l-gold"}` : ""}>
      <p className="min-w-0 grow basis-64 wrap-anywhere">
        <b>{title}</b> <span className="block text-muted">{detail}</span>
      </p>
      {onRename && removed && successors.length > 0 && (
        <Select
          label={t("renamedTo", { id: removed.id })}
          value=""
          onChange={({ target }) =>
            onRename({ kind: removed.kind, from: removed.id, to: target.value })
          }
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
  const { commands, imageless } = props.review;
  const effects = describeReview(useTranslations(), props.review);
  const isLong = effects.length > MAX_UNFOLDED;
  return (
    <>
      <Section
        title={t("effect.title")}
        lead={
          effects.length === 0
            ? t("effect.none")
            : isLong && t("effect.many", { count: effects.length })
        }
      >
        {effects.length > 0 && (
          <ul
            tabIndex={isLong ? 0 : undefined}
            className={`rows bg-felt ${isLong ? "max-h-96 overflow-y-auto" : ""}`}
          >
            {effects.slice(0, MAX_SHOWN).map((line, index) => (
              <EffectRow key={index} line={line} {...props} />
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
