import { useTranslations } from "next-intl";

interface Props {
  used: number;
  limit: number;
  hasItems: boolean;
}

export function Room({ used, limit, hasItems }: Props) {
  const t = useTranslations("goods.pages");
  const isFull = used >= limit;
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 text-sm text-muted">
      <p>{hasItems && t("pickFromVault")}</p>
      <p className={`font-bold tabular-nums ${isFull ? "text-gold" : ""}`}>
        {isFull ? t("full", { used, limit }) : t("room", { free: limit - used, limit })}
      </p>
    </div>
  );
}
