const SHOWN_LENGTH = 300;
const SHOWN_COMPLAINTS = 5;

const shorten = (text) => (text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text);

const describe = ({ version, test, command = "a data pack", complaints }) => [
  `  ${version}, ${test}: ${shorten(command)}`,
  ...complaints.slice(0, SHOWN_COMPLAINTS).map(({ message }) => `      ${shorten(message)}`),
];

function describeVersion({ version, report, judged }) {
  if (!report) return `  ${version}: NOT CHECKED, since every report is of an earlier version`;
  const packs = judged.flatMap(({ files }) => files ?? []);
  const fileCount = packs.flatMap(Object.keys).length;
  const borrowed = report === version ? "" : ` (no report of its own: used ${report})`;
  return `  ${version}: ${judged.length - packs.length} command(s), ${fileCount} pack file(s)${borrowed}`;
}

/** What the check prints, and whether it passed. It cannot pass without having judged anything. */
export function summarise(results, { listsStricter = false } = {}) {
  const judged = results.flatMap((result) => result.judged);
  const [faults, stricter, refused] = ["fault", "stricter", "both refuse"].map((wanted) =>
    judged.filter(({ verdict }) => verdict === wanted),
  );
  const section = (title, records) => (records.length ? [title, ...records.flatMap(describe)] : []);
  const totals =
    `${judged.length} judged, ${faults.length} fault(s), ${refused.length} refused by both, ` +
    `${stricter.length} refused by the simulator alone.`;
  const lines = [
    "Spyglass's check of the game's grammar:",
    ...results.map(describeVersion),
    ...section(
      "The simulator refused these, but Spyglass does not:",
      listsStricter ? stricter : [],
    ),
    ...section("The simulator accepted these, but Spyglass does not:", faults),
    judged.length > 0 ? `Grammar: ${totals}` : "Grammar: failed, since there was nothing to judge.",
  ];
  return { text: lines.join("\n"), passed: judged.length > 0 && faults.length === 0 };
}
