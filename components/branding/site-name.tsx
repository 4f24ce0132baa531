import { Link } from "@/components/ui/link";
import { ICON_ADDRESSES } from "@/lib/core/art/addresses";

export interface SiteNameProps {
  siteName: string;
  /** The address of the owner's logo. */
  logo?: string;
  logoHasName?: boolean;
}

export function SiteName({ siteName, logo = ICON_ADDRESSES.logo, logoHasName }: SiteNameProps) {
  return (
    <Link href="/" className="site-name">
      <img src={logo} alt={logoHasName ? siteName : ""} width={32} height={32} />
      {!logoHasName && <span className="truncate">{siteName}</span>}
    </Link>
  );
}
