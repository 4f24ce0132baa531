import { CircleAlert, CircleCheck, Info } from "lucide-react";
import { useTranslations } from "next-intl";
import type { Problem } from "@/lib/content/config/yaml/read-yaml";
import { useShowMore } from "../import-export/use-show-more";

const ENDLESS_CODES = ["infinite_packs", "shop_arbitrage"];

export function Verdict({ problems }: { problems: readonly Problem[] }) {
  const t = useTranslations("balance.verdict");
  const errors = problems.filter(({ severity }) => severity === "error");
  const endless = errors.filter(({ code }) => ENDLESS_CODES.includes(code));
  const { shown, more } = useShowMore(endless, 4);
  const [verdict, Icon, tone] =
    endless.length > 0
      ? (["endless", CircleAlert, "border-bad/60 text-bad"] as const)
      : errors.length > 0
        ? (["unsure", Info, "text-gold"] as const)
        : (["sound", CircleCheck, "text-good"] as const);
  return (
    <div className={`panel grid grid-cols-[auto_1fr] gap-x-3 p-4 ${tone}`}>
      <Icon aria-hidden size={22} />
      <div className="grid gap-1 text-sm">
        <p role="status" className="text-base font-extrabold">
          {t(`${verdict}.title`)}
        </p>
        <p className="text-muted">{t(`${verdict}.text`)}</p>
        <ul className="grid gap-1 text-ink empty:hidden">
          {shown.map(({ file, line, message }) => (
            <li key={`${file} ${line} ${message}`} className="wrap-anywhere">
              {message}{" "}
              <span className="font-mono text-xs text-muted">
                {file}:{line}
              </span>
            </li>
          ))}
        </ul>
        {more}
      </div>
    </div>
  );
}
