import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, useState } from "react";

const KEY_PATTERNS = { milestone: /^([1-9]\d?|100)$/, tag: /^[a-z0-9_]{1,64}$/ };

type Kind = keyof typeof KEY_PATTERNS;

/**
 * Normalises the typed key of a milestone or a tag, and says what is wrong with it, if anything.
 */
export function readMemberKey(kind: Kind, typed: string, taken: readonly string[]) {
  const key = (kind === "milestone" ? typed.replace(/%\s*$/, "") : typed).trim().toLowerCase();
  if (!KEY_PATTERNS[kind].test(key)) return { key, fault: "invalid" } as const;
  return {
    key,
    fault: taken.some((other) => other.toLowerCase() === key) ? "taken" : null,
  } as const;
}

interface Props {
  kind: Kind;
  taken: readonly string[];
  /** Returns whether the member was added. */
  onAdd: (key: string) => boolean;
}

export function NewMember({ kind, taken, onAdd }: Props) {
  const t = useTranslations("editor");
  const id = useId();
  const [typed, setTyped] = useState("");
  const [isSent, setSent] = useState(false);
  const { key, fault } = readMemberKey(kind, typed, taken);
  const shownFault = isSent && fault;
  return (
    <form
      className="flex flex-wrap gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        setSent(fault !== null);
        if (!fault && onAdd(key)) setTyped("");
      }}
    >
      <input
        aria-label={t(`${kind}.key`)}
        aria-invalid={Boolean(shownFault)}
        aria-describedby={shownFault ? id : undefined}
        placeholder={t(`${kind}.key`)}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setSent(false);
        }}
        className="input max-w-48 flex-1 basis-28"
      />
      <button className="button shrink-0">
        <Plus size={16} /> {t(`${kind}.add`)}
      </button>
      {shownFault && (
        <p id={id} role="alert" className="w-full text-sm wrap-anywhere text-bad">
          {t(`${kind}.${shownFault}`, { key })}
        </p>
      )}
    </form>
  );
}
