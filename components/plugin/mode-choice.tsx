"use client";

import { ArrowRightLeft, Check, Eye, Globe } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { CommandForm } from "@/components/ui/command-form";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { choose } from "./actions";
import { pluginPath, type Goal } from "./paths";

const CHOICES = [
  ["mirror", Eye],
  ["migrate", ArrowRightLeft],
  ["own", Globe],
] as const;

interface Props {
  current: Goal | "own";
  hasPlayed: boolean;
}

function Switch({ to, current, hasPlayed }: Props & { to: Goal | "own" }) {
  const t = useTranslations("pluginForms.choice");
  const router = useRouter();
  const text = t(`${to}.choose`);
  if (current !== "own" && to !== "own")
    return (
      <Link href={pluginPath(to)} className="button">
        {text}
      </Link>
    );
  return (
    <DialogButton text={text} title={text}>
      <CommandForm
        action={choose}
        input={to === "own" ? "own" : "mirror"}
        submit={t(to === "own" ? "leave" : "enter")}
        onDone={() => router.push(pluginPath(to === "own" ? "mirror" : to))}
      >
        <p className="text-sm">{t(to === "own" ? "leaving" : "entering")}</p>
        {to !== "own" && hasPlayed && <p className="text-sm text-gold">{t("played")}</p>}
      </CommandForm>
    </DialogButton>
  );
}

export function ModeChoice(props: Props) {
  const t = useTranslations("pluginForms.choice");
  return (
    <ul className="grid grid-cols-1 gap-3 md:grid-cols-3">
      {CHOICES.map(([choice, Icon]) => {
        const isCurrent = choice === props.current;
        return (
          <li
            key={choice}
            aria-current={isCurrent}
            className={`panel flex flex-col items-start gap-2 p-4 ${isCurrent ? "border-accent" : ""}`}
          >
            <h3 className="flex items-center gap-2 font-sans font-extrabold">
              <Icon size={18} className="text-accent" /> {t(`${choice}.title`)}
            </h3>
            <p className="flex-1 text-sm text-muted">{t(`${choice}.text`)}</p>
            {isCurrent ? (
              <p className="flex min-h-10 items-center gap-1.5 text-sm font-bold text-accent">
                <Check size={16} /> {t("current")}
              </p>
            ) : (
              <Switch to={choice} {...props} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
