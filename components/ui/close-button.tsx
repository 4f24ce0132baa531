import { X } from "lucide-react";
import { useTranslations } from "next-intl";

/** The cross in the corner of a dialog. `className` says where it stands. */
export function CloseButton({ onClick, className }: { onClick: () => void; className: string }) {
  const t = useTranslations("common");
  return (
    <button
      type="button"
      aria-label={t("close")}
      onClick={onClick}
      className={`button button-icon z-10 ${className}`}
    >
      <X size={18} />
    </button>
  );
}
