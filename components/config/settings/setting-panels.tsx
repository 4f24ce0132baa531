import { distinct } from "@/lib/platform/base/lists";
import { childOf, type FieldNode } from "../fields/field-node";
import { SchemaFields, SectionField, ShownFields } from "../fields/schema-field";
import { overlaps } from "./list-settings";

interface Props {
  root: FieldNode;
  settings: readonly FieldNode[];
}

/** Shows these settings of a file. Each of the file's sections gets a panel. */
export function SettingPanels({ root, settings }: Props) {
  const keys = distinct(settings.map(({ place }) => String(place[1])));
  const loose = keys.filter((key) => childOf(root, key).shape.type !== "object");
  return (
    <ShownFields value={(node) => settings.some(({ place }) => overlaps(place, node.place))}>
      {keys.map((key) =>
        !loose.includes(key) ? (
          <SectionField key={key} node={childOf(root, key)} isPanel />
        ) : (
          key === loose[0] && (
            <div key={key} className="panel p-4">
              <SchemaFields node={root} keys={loose} hasOwnProblems={false} />
            </div>
          )
        ),
      )}
    </ShownFields>
  );
}
