import { useTranslations } from "next-intl";
import type { SyncReport } from "@/lib/modules/durability/protocol";
import { readFile } from "@/lib/modules/durability/read-file";
import { changesOf } from "@/lib/modules/durability/server-commands";
import {
  EMPTY_FILE,
  isCategory,
  partsOf,
  valueOf,
  type Value,
} from "@/lib/modules/durability/settings";
import { ActionForm, SubmitButton } from "@/module-kit/ui";
import { adoptEdit, overwriteEdit } from "./actions";

const MAX_SHOWN = 100;

interface Props {
  id: number;
  edit: NonNullable<SyncReport["edit"]>;
  live: string | undefined;
}

export function HandEdit({ id, edit, live }: Props) {
  const t = useTranslations("durability");
  const changes = changesOf(edit);
  const { values } = readFile(live ?? EMPTY_FILE);
  const lead = !changes ? "unreadable" : live === undefined ? "first" : "lead";

  function nameOf(setting: string): string {
    const { kind, subject = "" } = partsOf(setting) ?? {};
    if (!kind) return t(setting === "showTooltip" ? "tooltip.show" : "tooltip.format");
    return `${isCategory(subject) ? t(`category.${subject}`) : subject} · ${t(`kind.${kind}`)}`;
  }
  const shown = (value: Value) =>
    typeof value === "boolean" ? t(value ? "edit.yes" : "edit.no") : value || t("inherit");
  const choice = (action: typeof adoptEdit, text: string, className: string) => (
    <ActionForm action={action} className="flex flex-wrap gap-2">
      <input type="hidden" name="seen" value={edit.digest} />
      <SubmitButton name="id" value={id} className={className}>
        {text}
      </SubmitButton>
    </ActionForm>
  );

  return (
    <div className="grid grid-cols-1 gap-3 rounded-lg bg-night p-3 text-sm sm:p-4">
      <p>{t(`edit.${lead}`)}</p>
      {changes && changes.length > 0 && (
        <table className="data-table">
          <thead>
            <tr>
              <th>{t("edit.setting")}</th>
              <th>{t("edit.onServer")}</th>
              {live !== undefined && <th>{t("edit.onSite")}</th>}
            </tr>
          </thead>
          <tbody>
            {changes.slice(0, MAX_SHOWN).map(({ setting, is }) => (
              <tr key={setting}>
                <td className="wrap-anywhere">{nameOf(setting)}</td>
                <td className="font-bold">{shown(is)}</td>
                {live !== undefined && <td>{shown(valueOf(values, setting))}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {changes && changes.length > MAX_SHOWN && (
        <p className="text-muted">{t("review.more", { count: changes.length - MAX_SHOWN })}</p>
      )}
      <div className="flex flex-wrap gap-2">
        {changes &&
          choice(adoptEdit, t(live === undefined ? "edit.start" : "edit.adopt"), "button-primary")}
        {(live !== undefined || edit.base.length > 0) &&
          choice(overwriteEdit, t("edit.overwrite"), "button-danger")}
      </div>
    </div>
  );
}
