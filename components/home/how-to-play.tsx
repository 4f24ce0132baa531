import { useTranslations } from "next-intl";
import { CopyField } from "@/components/ui/copy-field";
import { Section } from "@/components/ui/page";

const STEPS = ["hunt", "open", "collect"] as const;

export function HowToPlay({ address, isMirror }: { address: string; isMirror: boolean }) {
  const t = useTranslations("home");
  const mirror = useTranslations("mirror");
  return (
    <Section title={t("how")}>
      <ol className="grid gap-3 md:grid-cols-3">
        {STEPS.map((step, index) => (
          <li key={step} className="panel flex gap-4 p-4">
            <span
              aria-hidden
              className="grid size-9 shrink-0 place-items-center rounded-full bg-leather font-extrabold text-accent"
            >
              {index + 1}
            </span>
            <div>
              <h3 className="font-extrabold">{t(`${step}.title`)}</h3>
              <p className="text-sm text-muted">
                {isMirror && step === "open" ? mirror("open") : t(`${step}.text`)}
              </p>
            </div>
          </li>
        ))}
      </ol>
      {address && (
        <div className="panel flex flex-wrap items-center gap-x-4 gap-y-2 p-4">
          <p className="font-bold">{t("join")}</p>
          <CopyField label={t("address")} value={address} />
        </div>
      )}
    </Section>
  );
}
