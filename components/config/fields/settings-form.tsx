import { dataOf } from "@/lib/content/config/edit/entry-list";
import { editableKeys, shapeOfFile } from "@/lib/content/config/field-shapes";
import { useEditor } from "../draft/editor-context";
import { FILE_OF_SECTION, REWARD_KEYS } from "../draft/sections";
import { BrokenYaml } from "./broken-yaml";
import { childOf, type FieldNode } from "./field-node";
import { SchemaFields, SectionField } from "./schema-field";

/** The form for a file that is not a list of entries. Each section of the file gets a panel. */
export function SettingsForm({ section }: { section: "settings" | "milestones" | "messages" }) {
  const { files, catalog } = useEditor();
  const file = FILE_OF_SECTION[section];
  if (dataOf(files[file] ?? "") === undefined) return <BrokenYaml file={file} />;
  const root: FieldNode = {
    shape: shapeOfFile(file, catalog?.settings.web.language),
    place: [file],
    names: [file],
    owner: 1,
  };
  const keys =
    section === "milestones"
      ? REWARD_KEYS
      : editableKeys(root.shape).filter((key) => key !== "titles" && !REWARD_KEYS.includes(key));
  const panels = keys.filter((key) => childOf(root, key).shape.type === "object");
  return (
    <div className="gap-4 *:mb-4 *:break-inside-avoid @4xl:columns-2">
      <div className="panel p-4">
        <SchemaFields
          node={root}
          keys={keys.filter((key) => !panels.includes(key))}
          hasOwnProblems={section !== "milestones"}
        />
      </div>
      {panels.map((key) => (
        <SectionField key={key} node={childOf(root, key)} isPanel />
      ))}
    </div>
  );
}
