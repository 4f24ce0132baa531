import { useFormatter } from "next-intl";
import type { pageContext } from "@/module-kit/pages";
import { asRuns } from "@/module-kit/ui";

type ItemView = ReturnType<Awaited<ReturnType<typeof pageContext>>["view"]>;

interface Props {
  name: string;
  art: string;
  count: number;
  note?: string | undefined;
  kind?: "credits" | "pack";
}

/** The name and the picture of an asset of the ledger. */
export const viewTile = ({ name, art }: ItemView) => ({
  name: asRuns(name)
    .map(({ text }) => text)
    .join(""),
  art,
});

/** One slot of a list of class `sky-tiles`. Its name shows when it is pointed at or tapped. */
export function Tile({ name, art, count, note, kind }: Props) {
  const format = useFormatter();
  const short = format.number(count, count < 10_000 ? {} : { notation: "compact" });
  return (
    <li tabIndex={-1} data-kind={kind}>
      <img src={art} alt="" width={36} height={36} loading="lazy" />
      <span>
        {format.number(count)} × {name}
      </span>
      {(count > 1 || kind === "credits") && <b aria-hidden>{short}</b>}
      {note && <small>{note}</small>}
    </li>
  );
}
