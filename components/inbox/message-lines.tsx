import { Gift, Megaphone } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  kind: "announcement" | "giveaway";
  heading: string;
  text: string;
  isUnread: boolean;
  children: ReactNode;
}

/** What an admin wrote to every player, as an inbox and its preview show it. */
export function MessageLines({ kind, heading, text, isUnread, children }: Props) {
  const Icon = kind === "giveaway" ? Gift : Megaphone;
  return (
    <span className="grid min-w-0 flex-1 basis-64 gap-0.5 text-sm">
      <span className="flex items-center gap-1.5 text-xs font-bold text-muted">
        <Icon size={14} aria-hidden /> {heading}
      </span>
      <span className={`text-base wrap-anywhere ${isUnread ? "font-bold" : ""}`}>{text}</span>
      {children}
    </span>
  );
}
