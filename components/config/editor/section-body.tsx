import { dataOf } from "@/lib/content/config/edit/entry-list";
import { BalancePanel } from "../balance/balance-panel";
import { useEditor } from "../draft/editor-context";
import { FILE_OF_SECTION, useWhereabouts, type FileSection } from "../draft/sections";
import { useCheckedConfig } from "../draft/use-checked-config";
import { EntrySection } from "../entries/entry-section";
import { BrokenYaml } from "../fields/broken-yaml";
import { CardsFromPictures, TransferPanel } from "../import-export/transfer-panel";
import { Loading } from "../loading";
import { HistoryPanel } from "../publish/history-panel";
import { MessagesForm, MilestonesForm } from "../settings/file-forms";
import { SettingsForm } from "../settings/settings-form";
import { DraftsPanel } from "../team-drafts/drafts-panel";
import { TranslationsForm } from "../translations/translations-form";
import { YamlView } from "../yaml/yaml-view";

function Balance() {
  const { base, catalog, problems } = useEditor();
  const live = useCheckedConfig(base.files).catalog;
  return catalog && live ? (
    <BalancePanel draft={catalog} live={live} problems={problems} />
  ) : (
    <Loading />
  );
}

const FILE_FORMS = { settings: SettingsForm, milestones: MilestonesForm, messages: MessagesForm };

function Forms({ section }: { section: FileSection }) {
  const { files } = useEditor();
  const { takesPictures } = useWhereabouts();
  if (section === "cards" && takesPictures) return <CardsFromPictures />;
  if (section === "translations") return <TranslationsForm />;
  if (section !== "settings" && section !== "milestones" && section !== "messages")
    return <EntrySection kind={section} />;
  const [file, Form] = [FILE_OF_SECTION[section], FILE_FORMS[section]];
  return dataOf(files[file] ?? "") === undefined ? <BrokenYaml file={file} /> : <Form />;
}

export function SectionBody() {
  const { section, module, view: asked } = useWhereabouts();
  if (section === "balance") return <Balance />;
  if (section === "transfer") return <TransferPanel />;
  if (section === "drafts") return <DraftsPanel />;
  if (section === "history") return <HistoryPanel />;
  const file = module?.file.name ?? FILE_OF_SECTION[section];
  const view = module && !module.Form ? "yaml" : asked;
  return (
    <div
      className={`grid grid-cols-1 items-start gap-4 ${view === "split" ? "lg:grid-cols-2" : ""}`}
    >
      {view !== "yaml" && (
        <div className="@container">
          {module?.Form ? <module.Form /> : <Forms key={section} section={section} />}
        </div>
      )}
      {view !== "form" && <YamlView key={file} file={file} template={module?.template} />}
    </div>
  );
}
