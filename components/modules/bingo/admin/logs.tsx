import type { ReactNode } from "react";
import { commandsOf } from "@/lib/modules/bingo/console-commands";
import { journalOf } from "@/lib/modules/bingo/queries";
import type { Entry } from "@/lib/modules/bingo/record";
import { pageContext } from "@/module-kit/pages";
import { Section, StackText } from "@/module-kit/ui";
import type { MatchView } from "../view";

const TONES = {
  ...{ waiting: "text-muted", sent: "text-gold", skipped: "text-gold" },
  ...{ done: "text-good", failed: "text-bad", not_allowed: "text-bad" },
};

export async function CommandLog({ view: { t, match, locale } }: { view: MatchView }) {
  const rows = await commandsOf((await pageContext()).db, match.id);
  if (rows.length === 0) return null;
  const sourceOf = (id: string) =>
    match.setup.commands.find(({ scenario }) => scenario === id)?.names?.[locale] ??
    t("bingo.editor.hooks");
  return (
    <Section title={t("bingo.admin.commands")} lead={t("bingo.admin.commandsLead")}>
      <ul className="rows">
        {rows.map(({ id, round, moment, scenario, text, state, reply }) => (
          <li key={id} className="gap-y-1">
            <b className={`badge ${TONES[state]}`}>{t(`bingo.admin.states.${state}`)}</b>
            <span className="text-xs text-muted">
              {moment === "round_start" || moment === "round_end"
                ? `${sourceOf(scenario)} · ${t(`bingo.admin.moments.${moment}`, { round })}`
                : t(`bingo.admin.acts.${moment}`)}
            </span>
            <code className="w-full text-xs wrap-anywhere">{text}</code>
            {reply && (
              <p className="w-full text-xs wrap-anywhere text-muted">
                {state === "not_allowed" ? t("bingo.admin.allow", { option: reply }) : reply}
              </p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function describe(view: MatchView, entry: Entry): ReactNode {
  const { kind, player: uuid, detail } = entry;
  const { t, match } = view;
  const player = match.members.find((member) => member.uuid === uuid)?.name ?? uuid ?? "";
  if (kind === "created" || kind === "healed" || kind === "fed")
    return t(`bingo.admin.entries.${kind}`);
  if (kind === "said") return t("bingo.admin.entries.said", { text: detail.text ?? "" });
  if (kind === "removed") return t("bingo.admin.entries.removed", { player });
  if (kind !== "prize_paid" && kind !== "prize_withheld")
    return view.news({ kind, entry, revision: entry.id });
  const { assetId = 0, amount = 0 } = match.setup.prizes[detail.prize ?? -1] ?? {};
  const asset = match.assets.get(assetId);
  return (
    <>
      {t(`bingo.admin.entries.${kind}`, { player })}{" "}
      {asset && <StackText item={view.itemView(asset)} amount={amount} />}
      {detail.refusal && <i className="block text-muted">{t(`failure.${detail.refusal}`)}</i>}
    </>
  );
}

export async function Journal({ view }: { view: MatchView }) {
  const { t, when } = view;
  const rows = await journalOf((await pageContext()).db, view.match.id);
  return (
    <Section title={t("bingo.admin.journal")}>
      <ul className="rows">
        {rows.map(({ entry, by }) => (
          <li key={entry.id} className="gap-y-0.5">
            <span className="min-w-48 flex-1 wrap-anywhere">
              {describe(view, entry)}
              {entry.detail.isModuleOff && (
                <i className="text-muted"> ({t("bingo.admin.moduleOff")})</i>
              )}
              {entry.detail.reason && <i className="text-muted"> ({entry.detail.reason})</i>}
            </span>
            <span className="text-xs text-muted">
              {entry.actor === "operator" ? t("bingo.admin.automatic") : by} · {when(entry.at)}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
