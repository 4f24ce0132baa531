import { useTranslations } from "next-intl";
import { Link } from "@/components/ui/link";
import { CHANNELS, type Channel } from "@/lib/core/announcements/wording";
import { CHANNEL_ICONS } from "./channel-icons";

interface Props {
  chosen: readonly Channel[];
  hasDiscord: boolean;
  onChange: (chosen: Channel[]) => void;
}

export function ChannelChoice({ chosen, hasDiscord, onChange }: Props) {
  const t = useTranslations("announcements");
  const toggle = (channel: Channel) =>
    onChange(CHANNELS.filter((one) => chosen.includes(one) !== (one === channel)));
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2 sm:grid-cols-2">
      <legend className="mb-1 text-sm font-bold">{t("where")}</legend>
      {CHANNELS.map((channel) => {
        const Icon = CHANNEL_ICONS[channel];
        const isMissing = channel === "discord" && !hasDiscord;
        return (
          <label
            key={channel}
            className="flex items-start gap-2.5 rounded-lg border border-seam bg-night p-3 has-checked:border-accent has-enabled:cursor-pointer"
          >
            <input
              type="checkbox"
              className="mt-0.5 size-4 shrink-0"
              aria-label={t(`channels.${channel}`)}
              aria-describedby={`about-${channel}`}
              checked={chosen.includes(channel)}
              disabled={isMissing}
              onChange={() => toggle(channel)}
            />
            <span className="grid flex-1 gap-0.5 text-sm font-bold">
              {t(`channels.${channel}`)}
              <span id={`about-${channel}`} className="text-xs font-normal text-muted">
                {isMissing ? (
                  <Link href="/admin/discord" className="link">
                    {t("setUpDiscord")}
                  </Link>
                ) : (
                  t(`about.${channel}`)
                )}
              </span>
            </span>
            <Icon size={18} className="shrink-0 text-muted" aria-hidden />
          </label>
        );
      })}
      {chosen.length === 0 && (
        <p role="alert" className="col-span-full text-xs text-bad">
          {t("chooseOne")}
        </p>
      )}
    </fieldset>
  );
}
