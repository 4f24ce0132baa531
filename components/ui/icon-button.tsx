import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

type Props = ComponentProps<"button"> & { label: string; icon: LucideIcon };

/** `disabled` sets `aria-disabled`, so that a disabled button keeps the keyboard's focus. */
export function IconButton({
  label,
  icon: Icon,
  disabled,
  onClick,
  className = "",
  ...button
}: Props) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      className={`button button-icon ${className}`}
      {...button}
    >
      <Icon size={18} />
    </button>
  );
}
