import { Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { TitledDialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/fields";
import { IconButton } from "@/components/ui/icon-button";
import type { Place } from "@/lib/content/catalog/finding";
import { moveMilestone } from "@/lib/content/config/edit/move-milestone";
import { useEditor } from "../draft/editor-context";
import { readMemberKey } from "./new-member";

interface Props {
  /** The place of the `milestones` section. `taken` lists the percentages that it has. */
  place: Place;
  taken: readonly string[];
  percent: string;
}

function PercentForm({ place, taken, percent, onClose }: Props & { onClose: () => void }) {
  const t = useTranslations();
  const { edit } = useEditor();
  const [typed, setTyped] = useState(percent);
  const [isSent, setSent] = useState(false);
  const { key, fault } = readMemberKey(
    "milestone",
    typed,
    taken.filter((one) => one !== percent),
  );

  function apply() {
    onClose();
    if (key === percent || !edit((files) => moveMilestone(files, place, percent, key))) return;
    // The milestone is rendered afresh under its new key, so its button must get the focus back.
    const section = `[data-place="${CSS.escape([...place, key].join("."))}"]`;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`${section} button`)?.focus());
  }

  return (
    <form
      className="grid gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (fault) setSent(true);
        else apply();
      }}
    >
      <Field
        label={t("editor.milestone.key")}
        hint={t("publishing.percent.hint")}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        aria-invalid={isSent && fault !== null}
        inputMode="numeric"
        autoComplete="off"
      />
      {isSent && fault && (
        <p role="alert" className="text-sm text-bad">
          {t(fault === "taken" ? "publishing.percent.taken" : "editor.milestone.invalid", { key })}
        </p>
      )}
      <button className="button button-primary justify-self-end">
        {t("publishing.percent.apply")}
      </button>
    </form>
  );
}

export function MilestonePercent(props: Props) {
  const t = useTranslations("publishing.percent");
  const [isOpen, setOpen] = useState(false);
  const [title, close] = [t("change", { key: props.percent }), () => setOpen(false)];
  return (
    <div className="ml-auto font-normal">
      <IconButton label={title} icon={Pencil} onClick={() => setOpen(true)} />
      {isOpen && (
        <TitledDialog title={title} onClose={close}>
          <PercentForm {...props} onClose={close} />
        </TitledDialog>
      )}
    </div>
  );
}
