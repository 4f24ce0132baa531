import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { CopyField } from "@/components/ui/copy-field";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { openMoneyKinds } from "@/lib/content/catalog/economy-commands";
import { allowFlags } from "@/lib/contracts/minecraft/command-template";
import type { DeliveryKind } from "@/lib/contracts/protocol/deliveries";
import { MONEY_KINDS } from "@/lib/contracts/protocol/money";
import { lastSetback } from "@/lib/core/deliveries/queries";
import { resend } from "./actions";

const SETTINGS = "/admin/config?section=settings";

const LUCKPERMS = {
  wear: 'lp user %uuid% meta setsuffix 100 " %title%"',
  remove: "lp user %uuid% meta removesuffix 100",
};

function Copyable({ label, value }: { label: string; value: string }) {
  return (
    <div className="grid grid-cols-1 gap-1">
      <p className="text-sm font-bold">{label}</p>
      <CopyField label={label} value={value} isCode />
    </div>
  );
}

async function Setback({ kinds }: { kinds: readonly DeliveryKind[] }) {
  const { db, t, when } = await pageContext();
  const last = await lastSetback(db, kinds);
  if (!last) return null;
  return (
    <div className="grid gap-1 border-l-2 border-bad pl-3 text-sm">
      <p className="text-bad">{t("commands.setback", { when: when(last.at) })}</p>
      <p className="font-mono text-xs wrap-anywhere text-muted empty:hidden">{last.detail}</p>
    </div>
  );
}

export async function TitleSetUp() {
  const { t, catalog } = await pageContext();
  const configured = catalog.settings.chat_titles;
  const isOn = configured.wear !== "";
  const { wear, remove } = isOn ? configured : LUCKPERMS;
  return (
    <Section title={t("commands.titles.title")} lead={t("commands.titles.lead")}>
      <div className="panel grid grid-cols-1 gap-4 p-4">
        <p className="text-sm">{t(isOn ? "commands.titles.on" : "commands.titles.off")}</p>
        <Setback kinds={["title"]} />
        <Copyable label={t("commands.titles.wear")} value={wear} />
        {remove && <Copyable label={t("commands.titles.remove")} value={remove} />}
        <Copyable label={t("commands.flags")} value={allowFlags([wear, remove]).join(" ")} />
        <div className="flex flex-wrap gap-2">
          <Link href={`${SETTINGS}&key=chat_titles`} className="button">
            {t("commands.settings")}
          </Link>
          {isOn && (
            <CommandButton action={resend} input={{}} done={t("commands.titles.resent")}>
              {t("commands.titles.resend")}
            </CommandButton>
          )}
        </div>
      </div>
    </Section>
  );
}

/** `servers` names the servers whose bridge can move money. */
export async function MoneySetUp({ servers }: { servers: string[] }) {
  const { t, format, catalog } = await pageContext();
  const { plugin, other } = catalog.settings.money.economy;
  const isOn = openMoneyKinds(catalog).length > 0;
  const flags = plugin === "OTHER" ? allowFlags([other.balance, other.take, other.give]) : [];
  return (
    <Section title={t("commands.money.title")} lead={t("commands.money.lead")}>
      <div className="panel grid grid-cols-1 gap-4 p-4">
        {!isOn && <p className="text-sm">{t("commands.money.off")}</p>}
        {isOn && servers.length === 0 && (
          <p className="text-sm text-bad">{t("commands.money.noServer")}</p>
        )}
        {isOn && servers.length > 0 && (
          <p className="text-sm">{t("commands.money.on", { servers: format.list(servers) })}</p>
        )}
        <Setback kinds={MONEY_KINDS} />
        <Copyable label={t("commands.flags")} value={["--economy", ...flags].join(" ")} />
        <p className="text-sm text-muted">{t("commands.money.hint")}</p>
        <Link href={`${SETTINGS}&key=money.economy`} className="button justify-self-start">
          {t("commands.settings")}
        </Link>
      </div>
    </Section>
  );
}
