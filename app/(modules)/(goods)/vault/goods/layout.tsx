import type { ReactNode } from "react";
import { ownGameOnly } from "@/module-kit/market";
import { moduleOrNotFound, moduleTitle } from "@/module-kit/pages";

export const generateMetadata = moduleTitle("goods");

const Vault = ownGameOnly("vault");

export default function GoodsVaultLayout({ children }: { children: ReactNode }) {
  moduleOrNotFound("goods");
  return <Vault>{children}</Vault>;
}
