import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { StackChip } from "@/components/cards/stack-chip";
import { tickOf, type PlanLine } from "./basket";

interface Props {
  lines: PlanLine[];
  isTicked: (line: PlanLine) => boolean;
  onTick: (line: PlanLine, isTicked: boolean) => void;
}

/** Cards of a plan, each with its source, its price and a box to take it or leave it. */
export function PlanLines({ lines, isTicked, onTick }: Props) {
  const t = useTranslations("sets");
  return (
    <ul className="plan-lines">
      {lines.map((line) => {
        const { item, amount, price, currency, seller, usual } = line;
        return (
          <li key={tickOf(line)}>
            <label>
              <input
                type="checkbox"
                checked={isTicked(line)}
                onChange={({ target }) => onTick(line, target.checked)}
              />
              <StackChip item={item} amount={amount} />
              <span className="source">
                <Amount currency={currency} value={price} />
                <small>{seller === null ? t("fromShop") : t("fromSeller", { name: seller })}</small>
              </span>
              {amount > 1 && <small>{t("wholeStack", { count: amount })}</small>}
              {usual !== undefined && (
                <small className="text-gold">
                  <TriangleAlert size={13} /> {t("dear")}{" "}
                  <Amount currency={currency} value={usual} />
                </small>
              )}
            </label>
          </li>
        );
      })}
    </ul>
  );
}
