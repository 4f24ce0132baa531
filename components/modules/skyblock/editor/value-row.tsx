import { X } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useMemo } from "react";
import { bareName, KNOWN_BLOCKS } from "@/lib/modules/skyblock/blocks/families";
import { MAX_VALUE } from "@/lib/modules/skyblock/config/numbers";
import type { SkyblockSettings } from "@/lib/modules/skyblock/file";
import { covers, readRule } from "@/lib/modules/skyblock/scoring/value-rules";
import { valueOf, worthOf } from "@/lib/modules/skyblock/scoring/values";
import { itemAddress } from "@/module-kit/shared";
import { IconButton } from "@/module-kit/ui";
import { useNumberInput } from "./number-field";
import { samplesOf, type Names } from "./value-keys";

interface Props {
  ruleKey: string;
  /** Undefined if the file has no line for this key. */
  value: number | undefined;
  settings: SkyblockSettings;
  names: Names;
  set: (value: number | undefined) => void;
}

export function ValueRow({ ruleKey: key, value, settings, names, set }: Props) {
  const t = useTranslations("skyblock.editor");
  const format = useFormatter();
  const isBlock = readRule(key, 0).kind === "block";
  const blocks = useMemo(() => {
    const rule = readRule(key, 0);
    return rule.kind === "block" ? [key] : KNOWN_BLOCKS.filter((block) => covers(rule, block));
  }, [key]);
  const input = useNumberInput(value, { min: 0, max: MAX_VALUE }, set);
  const name = names.get(key) ?? key;
  const pictures = samplesOf(blocks.length > 0 ? blocks : [key], 4);

  function explain() {
    if (input["aria-invalid"]) return t("range", { min: 0, max: MAX_VALUE, step: 0 });
    if (!isBlock) return t("values.covers", { count: blocks.length });
    const { rule, cutFrom } = worthOf(key, settings);
    if (cutFrom) return t("values.cut", { name: names.get(bareName(cutFrom)) ?? cutFrom });
    if (value !== undefined) return key;
    return rule ? t("values.from", { rule: rule.key }) : t("values.unlisted");
  }

  return (
    <li className="flex items-center gap-2.5 py-1.5">
      <span className={`grid size-9 shrink-0 ${pictures.length > 1 ? "grid-cols-2" : ""}`}>
        {pictures.map((item) => (
          <img key={item} src={itemAddress(item)} alt="" loading="lazy" className="w-full" />
        ))}
      </span>
      <span className="grid min-w-0 flex-1 leading-tight wrap-anywhere">
        <b className="text-sm">{name}</b>
        <span className={`text-xs ${input["aria-invalid"] ? "text-bad" : "text-muted"}`}>
          {explain()}
        </span>
      </span>
      <input
        {...input}
        aria-label={t("values.pointsOf", { name })}
        placeholder={
          isBlock ? format.number(valueOf(key, settings), { maximumFractionDigits: 4 }) : "–"
        }
        className="input w-20! text-right tabular-nums"
      />
      <IconButton
        icon={X}
        label={t("values.remove", { name })}
        className={`shrink-0 ${value === undefined ? "invisible" : ""}`}
        onClick={() => set(undefined)}
      />
    </li>
  );
}
