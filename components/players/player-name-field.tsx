import { useId } from "react";
import { Field } from "@/components/ui/fields";
import { NameSuggestions } from "./name-suggestions";

/** Room for a UUID, which is accepted in place of a name. */
const MAX_LENGTH = 40;

interface Props {
  label: string;
  value: string;
  onChange: (name: string) => void;
  /** Shows the label inside the empty field, for a form that stands on one line. */
  isInline?: boolean;
}

/** A required field for another player's name, which suggests names as they are typed. */
export function PlayerNameField({ label, value, onChange, isInline }: Props) {
  const list = useId();
  return (
    <>
      <Field
        label={label}
        placeholder={isInline ? label : undefined}
        className={isInline ? "[&>label]:sr-only" : ""}
        value={value}
        list={list}
        maxLength={MAX_LENGTH}
        autoComplete="off"
        required
        onChange={(event) => onChange(event.target.value)}
      />
      <NameSuggestions id={list} />
    </>
  );
}
