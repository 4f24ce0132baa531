import { Trash2, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { effectiveOf } from "@/lib/modules/durability/effective";
import type { ItemRow } from "@/lib/modules/durability/item-rows";
import { IconButton } from "@/module-kit/ui";
import { SettingRow } from "./setting-rows";
import type { DurabilityFile } from "./use-file";

interface Props {
  file: DurabilityFile;
  row: ItemRow;
  servers: readonly { id: number; name: string }[];
}

export function ItemLine({ file, row, servers }: Props) {
  const t = useTranslations("durability");
  const { id, name, category, maxDamage, collidesWith } = row;
  const effective = effectiveOf(file.values, id, category);
  const holders = servers.filter((server) => row.servers.includes(server.id));
  const uses =
    effective.kind === "percent" &&
    maxDamage &&
    Math.max(1, Math.round((maxDamage * effective.percent) / 100));
  const facts = [
    category === "Global"
      ? t("items.noGuess")
      : t("items.guess", { name: t(`category.${category}`) }),
    uses && t("items.uses", { uses }),
    row.servers.length === 0
      ? t("items.state.unreported")
      : holders.length < servers.length && holders.map((server) => server.name).join(", "),
  ];
  return (
    <SettingRow file={file} subject={id} name={id} effective={effective}>
      <div className="flex items-center justify-between gap-2">
        <div className="min-w-0 wrap-anywhere">
          {name && <b className="mr-2">{name}</b>}
          <code className={name ? "text-xs text-muted" : "text-[0.8125rem] font-bold"}>{id}</code>
          <p className="text-xs text-muted">{facts.filter(Boolean).join(" · ")}</p>
          {collidesWith && (
            <p className="flex gap-1 text-xs text-gold">
              <TriangleAlert size={14} className="mt-px shrink-0" />
              {t("items.collides", { other: collidesWith })}
            </p>
          )}
        </div>
        {row.servers.length === 0 && (
          <IconButton
            label={t("items.remove", { id })}
            icon={Trash2}
            onClick={() => file.change({ remove: [id] })}
          />
        )}
      </div>
    </SettingRow>
  );
}
