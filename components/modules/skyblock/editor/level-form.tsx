import { useTranslations } from "next-intl";
import { useState } from "react";
import { isLevel } from "@/lib/modules/skyblock/config/milestones";
import { Field } from "@/module-kit/ui";

interface Props {
  /** The level of the milestone to move. Without it, the form adds one. */
  own?: string;
  suggested?: string;
  taken: string[];
  most: number;
  submit: (level: string) => void;
}

/** A level is not saved as it is typed, or the milestone would pass through other levels on its way. */
export function LevelForm({ own, suggested = "", taken, most, submit }: Props) {
  const t = useTranslations("skyblock.editor");
  const [typed, setTyped] = useState(own ?? suggested);
  const level = typed.trim();
  const isUntouched = level === "" || level === own;
  function faultOf() {
    if (!isLevel(level) || Number(level) > most) return t("range", { min: 1, max: most, step: 1 });
    return taken.includes(level) ? t("milestones.taken") : undefined;
  }
  const fault = isUntouched ? undefined : faultOf();
  return (
    <form action={() => submit(level)} className="flex items-start gap-2">
      <Field
        label={t(own ? "milestones.levelField" : "milestones.newLevel")}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        aria-invalid={fault !== undefined}
        hint={fault && <span className="text-bad">{fault}</span>}
        inputMode="numeric"
        autoComplete="off"
        className="min-w-0 flex-1"
      />
      <button className="button mt-6" disabled={isUntouched || fault !== undefined}>
        {t(own ? "milestones.move" : "milestones.add")}
      </button>
    </form>
  );
}
