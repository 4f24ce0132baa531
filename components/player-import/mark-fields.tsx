"use client";

import { useTranslations } from "next-intl";
import { useState, useTransition } from "react";
import { Field } from "@/components/ui/fields";
import { toast } from "@/components/ui/toast";
import type { Trial } from "@/lib/tcg-plugin/player-import/imported-items";
import {
  KEY_PATTERN,
  MAX_KEY_LENGTH,
  type ItemMark,
} from "@/lib/tcg-plugin/player-import/item-mark";
import { saveMark, tryMark } from "./actions";
import { LOST } from "./lost";

const MAX_SAMPLE_LENGTH = 20_000;

function TrialResult({ trial: { card, id, keys } }: { trial: Trial }) {
  const t = useTranslations("migration.mark");
  if (card)
    return (
      <span className="text-good">{t("read", { card: card.cardId, holo: String(card.holo) })}</span>
    );
  if (id !== undefined) return t("unknown", { card: id });
  return keys.length > 0 ? t("unread", { keys: keys.join(", ") }) : t("noKeys");
}

interface Props {
  mark: ItemMark;
  onChange: (mark: ItemMark) => void;
}

/**
 * The plugin does not document its item keys, so this form lets the admin try keys on a real item.
 */
export function MarkFields({ mark, onChange }: Props) {
  const t = useTranslations("migration.mark");
  const failure = useTranslations("failure");
  const [sample, setSample] = useState("");
  const [trial, setTrial] = useState<Trial>();
  const [isTrying, startTrying] = useTransition();
  const attempt = () =>
    startTrying(async () => {
      const result = await tryMark({ mark, sample }).catch(() => LOST);
      if (result.ok) setTrial(result.value);
      else toast(failure(result.code), true);
    });
  const keyField = (name: keyof ItemMark) => ({
    label: t(name),
    value: mark[name],
    pattern: KEY_PATTERN,
    maxLength: MAX_KEY_LENGTH,
    spellCheck: false,
    onChange: ({ target }: { target: HTMLInputElement }) => {
      setTrial(undefined);
      onChange({ ...mark, [name]: target.value });
    },
  });
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      <Field {...keyField("cardKey")} required />
      <Field {...keyField("holoKey")} hint={t("holoHint")} />
      <div className="col-span-full flex items-start gap-2">
        <Field
          className="min-w-0 flex-1 grid-cols-1"
          label={t("sample")}
          hint={t.rich("sampleHint", { code: (text) => <code className="text-ink">{text}</code> })}
          value={sample}
          maxLength={MAX_SAMPLE_LENGTH}
          spellCheck={false}
          onChange={({ target }) => {
            setTrial(undefined);
            setSample(target.value);
          }}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            attempt();
          }}
        />
        <button
          type="button"
          className="button mt-6"
          disabled={!sample}
          aria-busy={isTrying}
          onClick={attempt}
        >
          {t("try")}
        </button>
      </div>
      <p
        role="status"
        className="col-span-full text-sm font-bold wrap-anywhere text-gold empty:hidden"
      >
        {trial && <TrialResult trial={trial} />}
      </p>
    </div>
  );
}

export function MarkForm({ saved }: { saved: ItemMark }) {
  const t = useTranslations();
  const [mark, setMark] = useState(saved);
  const [isSaving, startSaving] = useTransition();
  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        startSaving(async () => {
          const result = await saveMark(mark).catch(() => LOST);
          toast(t(result.ok ? "migration.mark.saved" : `failure.${result.code}`), !result.ok);
        });
      }}
    >
      <MarkFields mark={mark} onChange={setMark} />
      <button className="button justify-self-start" disabled={isSaving} aria-busy={isSaving}>
        {t("migration.mark.save")}
      </button>
    </form>
  );
}
