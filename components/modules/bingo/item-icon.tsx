import { itemAddress } from "@/module-kit/shared";

export function ItemIcon({ id, className = "" }: { id: string; className?: string }) {
  return <img src={itemAddress(id)} alt="" className={`aspect-square ${className}`} />;
}
