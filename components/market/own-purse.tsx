"use client";

import { Purse, type Funds } from "@/components/cards/purse";
import type { Personal } from "@/components/ui/personal";
import { usePersonal } from "@/components/ui/use-personal";

export function OwnPurse({ funds }: { funds: Personal<Funds | null> }) {
  const known = usePersonal(funds);
  return <Purse funds={known ?? {}} className={known ? "" : "w-40 motion-safe:animate-pulse"} />;
}
