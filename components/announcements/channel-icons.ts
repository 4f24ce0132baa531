import { Bell, Gamepad2, MessagesSquare, PanelTop, type LucideIcon } from "lucide-react";
import type { Channel } from "@/lib/core/announcements/wording";

export const CHANNEL_ICONS: Record<Channel, LucideIcon> = {
  banner: PanelTop,
  inbox: Bell,
  game: Gamepad2,
  discord: MessagesSquare,
};
