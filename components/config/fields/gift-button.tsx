import { Gift } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useId, useState } from "react";
import { CloseDialog, DialogButton } from "@/components/ui/dialog";
import { SelectField } from "@/components/ui/fields";
import { WholeNumberField } from "@/components/ui/whole-number-field";
import { formText } from "@/lib/platform/base/attempt";
import { useEditor } from "../draft/editor-context";
import { entryChoices, itemChoices } from "./choices";
import { Picker } from "./picker";

const COMMANDS = {
  dust: (_: string, amount: string) => `tcg givedust %player% ${amount}`,
  ownPack: (_: string, amount: string) => `tcg givepack %player% %pack% ${amount}`,
  groups: (id: string, amount: string) => `tcg givepack %player% ${id}_pack ${amount}`,
  boosters: (id: string, amount: string) => `tcg givebooster %player% ${id} ${amount}`,
  cards: (id: string, amount: string) => `tcg givecard %player% ${id} ${amount}`,
  item: (id: string, amount: string) => `give %player% ${id.toLowerCase()} ${amount}`,
};

type GiftKind = keyof typeof COMMANDS;

interface Props {
  hasOwnPack: boolean;
  onCommand: (command: string) => void;
}

function GiftForm({ hasOwnPack, onCommand }: Props) {
  const t = useTranslations("editor.gift");
  const id = useId();
  const close = use(CloseDialog);
  const { files } = useEditor();
  const [{ kind, which }, setGift] = useState<{ kind: GiftKind; which: string }>({
    kind: "dust",
    which: "",
  });
  const kinds = (Object.keys(COMMANDS) as GiftKind[]).filter(
    (one) => hasOwnPack || one !== "ownPack",
  );
  const isPicked = kind !== "dust" && kind !== "ownPack";
  return (
    <form
      className="grid min-h-80 content-start gap-3"
      action={(form) => {
        onCommand(COMMANDS[kind](which, String(Number(formText(form, "amount")))));
        close();
      }}
    >
      <SelectField
        label={t("kind")}
        value={kind}
        onChange={({ target }) => setGift({ kind: target.value as GiftKind, which: "" })}
        options={kinds.map((one) => [one, t(`of.${one}`)])}
      />
      {isPicked && (
        <div className="grid gap-1">
          <label id={`${id}-label`} htmlFor={id} className="text-sm font-bold">
            {t("which")}
          </label>
          <Picker
            control={{ id, "aria-labelledby": `${id}-label` }}
            value={which}
            choices={() => (kind === "item" ? itemChoices() : entryChoices(files, kind))}
            onPick={(picked) => setGift({ kind, which: picked })}
          />
        </div>
      )}
      <WholeNumberField
        label={t("amount")}
        name="amount"
        min={1}
        max={1_000_000}
        defaultValue={1}
      />
      <button className="button button-primary" disabled={isPicked && !which}>
        {t("add")}
      </button>
    </form>
  );
}

/** Builds a reward command from a form, for an admin who does not know the commands. */
export function GiftButton(props: Props) {
  const t = useTranslations("editor.gift");
  return (
    <DialogButton
      text={
        <>
          <Gift size={16} /> {t("open")}
        </>
      }
      title={t("open")}
      className="justify-self-start"
    >
      <GiftForm {...props} />
    </DialogButton>
  );
}
