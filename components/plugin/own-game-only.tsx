import type { ReactNode } from "react";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/page";

/**
 * The parts of the site that are closed in a mirror, each with the plugin's command to use instead.
 */
const COMMANDS = {
  vault: "/tcg",
  market: "/tcg ah",
  trades: "/tcg trade",
  shop: "/tcg shop",
  objectives: "/tcg objectives",
};

type Layout = (props: { children: ReactNode }) => ReactNode | Promise<ReactNode>;

/**
 * Makes a layout that, in a mirror, replaces its pages with a note on why they are closed. This is
 * not the access check: the site's commands refuse to run in a mirror by themselves.
 */
export const ownGameOnly = (
  part: keyof typeof COMMANDS,
  Open: Layout = ({ children }) => children,
) =>
  async function OwnGameOnly({ children }: { children: ReactNode }) {
    if (!(await isMirror())) return <Open>{children}</Open>;
    const { t } = await pageContext();
    return (
      <EmptyState isPage title={t(`mirror.closed.${part}`)} lead={t("mirror.why")}>
        <p className="text-muted">
          {t("mirror.type")}{" "}
          <code className="rounded bg-night px-2 py-1 font-bold text-ink">{COMMANDS[part]}</code>
        </p>
        <Link href="/leaderboards" className="button button-primary mt-2">
          {t("shell.leaderboards")}
        </Link>
      </EmptyState>
    );
  };
