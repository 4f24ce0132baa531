import { useTranslations } from "next-intl";
import { command } from "@/module-kit/market";

export function HowToDeposit({ className = "" }: { className?: string }) {
  const t = useTranslations("goods.pages.howTo");
  return (
    <section className={`panel grid gap-2 p-4 text-left text-sm ${className}`}>
      <h2 className="font-sans text-base font-extrabold">{t("title")}</h2>
      <ol className="goods-steps">
        {(["hold", "type", "wait"] as const).map((step) => (
          <li key={step}>
            <span>{t.rich(step, { command })}</span>
          </li>
        ))}
      </ol>
      <p className="border-t border-seam/60 pt-2 text-muted">{t.rich("sell", { command })}</p>
    </section>
  );
}
