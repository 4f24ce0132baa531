import type { ReactNode } from "react";
import { Messages } from "@/components/ui/messages";

export default function AuctionsLayout({ children }: { children: ReactNode }) {
  return <Messages only={["auctions"]}>{children}</Messages>;
}
