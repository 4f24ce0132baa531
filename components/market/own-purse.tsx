"use client";

import { Purse, type Funds } from "@/components/cards/purse";
import type { Personal } from "@/components/ui/personal";
import { usePersonal } from "@/components/ui/use-personal";

export function OwnPurse({ funds }: { funds: Personal<Funds | null> }) {
  return <Purse funds={usePersonal(funds) ?? {}} className="min-w-44 justify-center" />;
}
