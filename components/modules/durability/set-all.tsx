import { useTranslations } from "next-intl";
import { useState } from "react";
import { INHERIT, KINDS, settingOf } from "@/lib/modules/durability/settings";
import { Checkbox, TitledDialog } from "@/module-kit/ui";
import { PercentInput } from "./percent-input";
import type { DurabilityFile } from "./use-file";

const INHERITED = { percent: INHERIT, infinity: false, singleUse: false };

/** Sets the same percent, unbreakable and single-use values on all the filtered items. */
export function SetAll({ file, ids }: { file: DurabilityFile; ids: string[] }) {
  const t = useTranslations("durability");
  const [values, setValues] = useState<typeof INHERITED>();
  const title = t("setAll.title", { count: ids.length });
  return (
    <>
      <button type="button" className="button" onClick={() => setValues(INHERITED)}>
        {title}
      </button>
      {values && (
        <TitledDialog title={title} onClose={() => setValues(undefined)}>
          <form
            className="grid gap-4"
            onSubmit={(event) => {
              event.preventDefault();
              file.change({
                set: ids.flatMap((id) =>
                  KINDS.map((kind) => [settingOf(kind, id), values[kind]] as const),
                ),
              });
              setValues(undefined);
            }}
          >
            <p className="text-sm text-muted">{t("setAll.hint")}</p>
            <div className="flex flex-wrap items-center gap-x-4 text-sm">
              <PercentInput
                label={t("kind.percent")}
                value={values.percent}
                onChange={(percent) => setValues({ ...values, percent })}
              />
              {(["infinity", "singleUse"] as const).map((kind) => (
                <Checkbox
                  key={kind}
                  label={t(`kind.${kind}`)}
                  checked={values[kind]}
                  onChange={({ target }) => setValues({ ...values, [kind]: target.checked })}
                />
              ))}
            </div>
            <button className="button button-primary">{t("setAll.submit")}</button>
          </form>
        </TitledDialog>
      )}
    </>
  );
}
