import { Ban, Check, CircleHelp, Clock, Send, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { DeliveryState } from "@/lib/contracts/protocol/deliveries";

const LOOKS = {
  pending: { Icon: Clock, colour: "text-gold" },
  claimed: { Icon: Send, colour: "text-gold" },
  done: { Icon: Check, colour: "text-good" },
  failed: { Icon: TriangleAlert, colour: "text-bad" },
  uncertain: { Icon: CircleHelp, colour: "text-bad" },
  cancelled: { Icon: Ban, colour: "text-muted" },
} satisfies Record<DeliveryState, object>;

export function StateBadge({ state }: { state: DeliveryState }) {
  const t = useTranslations("deliveries.states");
  const { Icon, colour } = LOOKS[state];
  return (
    <span className={`badge ${colour}`}>
      <Icon size={13} /> {t(state)}
    </span>
  );
}
