import { moduleLinks } from "@/components/shell/module-links";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";

/**
 * The vault's tabs, if a module adds any. They are plain links rather than `Tabs`, since the vault
 * has no room left for another script.
 */
export async function VaultTabs({ current }: { current: string }) {
  const { t } = await pageContext();
  const added = moduleLinks(t, "vault");
  if (added.length === 0) return null;
  return (
    <nav aria-label={t("shell.sections")} className="segmented justify-self-start">
      {[["/vault", t("vault.tab")] as const, ...added].map(([href, text]) => (
        <Link key={href} href={href} aria-current={href === current ? "page" : undefined}>
          {text}
        </Link>
      ))}
    </nav>
  );
}
