import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/icon-button";
import { isSection } from "@/lib/content/config/edit/data";
import { FieldProblems } from "./field-frame";
import { useField, type FieldNode } from "./field-node";
import { MilestonePercent } from "./milestone-percent";
import { NewMember } from "./new-member";

interface Props {
  node: FieldNode;
  /** The fields of one member. */
  children: (member: FieldNode) => ReactNode;
}

const NEW_MEMBERS = { milestone: {}, tag: { type: "ENTITY" } };

/** A section whose keys the admin chooses, such as the milestones. */
export function Members({ node, children }: Props) {
  const t = useTranslations("editor");
  const { written, problems, set } = useField(node);
  const members = isSection(written) ? written : {};
  const kind = node.names.at(-1) === "milestones" ? "milestone" : "tag";
  const without = (key: string) =>
    Object.fromEntries(Object.entries(members).filter(([other]) => other !== key));
  return (
    <>
      <FieldProblems
        problems={problems.filter(({ place }) => place?.length === node.place.length)}
      />
      {Object.keys(members).map((key) => (
        <section
          key={key}
          aria-label={t(`${kind}.name`, { key })}
          data-place={[...node.place, key].join(".")}
          className="grid gap-2 rounded-lg border border-seam p-3"
        >
          <div className="flex items-center justify-between gap-2 font-extrabold wrap-anywhere">
            {t(`${kind}.name`, { key })}
            {kind === "milestone" && (
              <MilestonePercent place={node.place} taken={Object.keys(members)} percent={key} />
            )}
            <IconButton
              label={t("remove", { name: t(`${kind}.name`, { key }) })}
              icon={Trash2}
              onClick={() => set(without(key))}
            />
          </div>
          {children({ ...node, place: [...node.place, key], owner: node.place.length + 1 })}
        </section>
      ))}
      <NewMember
        kind={kind}
        taken={Object.keys(members)}
        onAdd={(key) => set({ [key]: NEW_MEMBERS[kind], ...members })}
      />
    </>
  );
}
