import { useTranslations } from "next-intl";
import { SelectField } from "@/components/ui/fields";
import { PARTS, rolesOf, type Choice, type Part, type Role } from "@/lib/tcg-plugin/mirror/mapping";
import type { Survey } from "@/lib/tcg-plugin/mirror/propose";

interface Props {
  part: Part;
  tables: Survey["tables"];
  choice: Choice | undefined;
  onChange: (choice: Choice | undefined) => void;
}

/** The fields for one part of the mapping: a table, then a column for each role. */
export function PartFields({ part, tables, choice, onChange }: Props) {
  const t = useTranslations("pluginForms.columns");
  const table = tables.find(({ name }) => name === choice?.table);
  const needed: readonly Role[] = PARTS[part].needs;
  function chooseTable(name: string) {
    const columns = tables.find((one) => one.name === name)?.guesses[part];
    onChange(columns && { table: name, columns });
  }
  function chooseColumn({ table, columns }: Choice, role: Role, column: string) {
    const chosen = Object.entries({ ...columns, [role]: column }).filter(([, name]) => name);
    onChange({ table, columns: Object.fromEntries(chosen) });
  }
  return (
    <div
      role="group"
      aria-labelledby={`part-${part}`}
      className="grid grid-cols-1 gap-x-6 gap-y-2 border-t border-seam pt-4 md:grid-cols-[15rem_1fr]"
    >
      <div>
        <h3 id={`part-${part}`} className="font-sans font-extrabold">
          {t(`parts.${part}.title`)}
        </h3>
        <p className="text-xs text-muted">{t(`parts.${part}.text`)}</p>
      </div>
      <div className="grid grid-cols-2 content-start items-end gap-3 sm:grid-cols-3 lg:grid-cols-4 [&_select]:w-full [&_select]:min-w-0 [&>*]:grid-cols-1">
        <SelectField
          label={t("table")}
          required={part === "cards"}
          value={table?.name ?? ""}
          options={[
            ["", t(part === "cards" ? "choose" : "none")],
            ...tables.map(({ name }) => [name, name] as const),
          ]}
          onChange={(event) => chooseTable(event.target.value)}
        />
        {choice &&
          table &&
          rolesOf(part).map((role) => (
            <SelectField
              key={role}
              label={t(`roles.${role}`)}
              required={needed.includes(role)}
              className={choice.columns[role] ? "" : "[&_select]:text-muted"}
              value={choice.columns[role] ?? ""}
              options={[
                ["", t(needed.includes(role) ? "choose" : "none")],
                ...table.columns.map((name) => [name, name] as const),
              ]}
              onChange={(event) => chooseColumn(choice, role, event.target.value)}
            />
          ))}
      </div>
    </div>
  );
}
