import type { ComponentProps } from "react";

type Props = Pick<
  ComponentProps<"input">,
  "accept" | "multiple" | "children" | "className" | "ref"
> & {
  isBusy: boolean;
  onFiles: (files: File[]) => void;
};

/** A file input that looks like a button. While busy it stays enabled, to keep the focus. */
export function FileButton({ children, className = "", isBusy, onFiles, ...input }: Props) {
  return (
    <label
      className={`button relative outline-offset-2 outline-accent has-focus-visible:outline-2 ${isBusy ? "opacity-50" : ""} ${className}`}
    >
      {children}
      <input
        type="file"
        className="sr-only"
        onClick={(event) => isBusy && event.preventDefault()}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Clearing the input lets the same file be picked again.
          target.value = "";
        }}
        {...input}
      />
    </label>
  );
}
