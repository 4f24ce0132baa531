import { ArrowUp, Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef } from "react";
import { isRepeatClick } from "@/components/ui/dialog";
import { IconButton } from "@/components/ui/icon-button";
import { MAX_LINKS } from "@/lib/content/catalog/schema/branding";
import { addLink, arrangeLinks, linksIn } from "@/lib/content/config/edit/links";
import { useEditor } from "../draft/editor-context";
import { FieldProblems, focusField } from "../fields/field-frame";
import { childOf, useField, type FieldNode } from "../fields/field-node";
import { PlainField } from "../fields/scalar-fields";
import { MarkupField } from "../fields/text-fields";

const USUAL_LINKS = ["discord", "store", "vote"] as const;

export function LinksField({ node }: { node: FieldNode }) {
  const t = useTranslations("branding.links");
  const { files, edit } = useEditor();
  const { label, hint, problems } = useField(node);
  const title = useRef<HTMLHeadingElement>(null);
  const positions = [...linksIn(files).keys()];
  const linkAt = (position: number): FieldNode => ({
    ...node,
    shape: node.shape.items ?? {},
    place: [...node.place, position],
    owner: node.place.length + 1,
  });

  function add(text: string) {
    if (edit((now) => addLink(now, text)))
      focusField([...linkAt(positions.length).place, text ? "url" : "label"]);
  }
  function moveUp(position: number) {
    edit((now) => arrangeLinks(now, positions.toSpliced(position - 1, 2, position, position - 1)));
    focusField(linkAt(position - 1).place);
  }
  function remove(position: number) {
    edit((now) => arrangeLinks(now, positions.toSpliced(position, 1)));
    title.current?.focus({ preventScroll: true });
  }

  return (
    <section data-place={node.place.join(".")} className="panel grid grid-cols-1 gap-3 p-4">
      <div>
        <h2 ref={title} tabIndex={-1} className="font-sans text-lg font-extrabold">
          {label}
        </h2>
        <p className="text-xs text-muted">{hint}</p>
      </div>
      <FieldProblems
        problems={problems.filter(({ place = [] }) => place.length <= node.place.length + 1)}
      />
      {positions.map((position) => {
        const [link, number] = [linkAt(position), position + 1];
        return (
          <div
            key={position}
            role="group"
            aria-label={t("name", { number })}
            data-place={link.place.join(".")}
            className="grid grid-cols-1 gap-2 rounded-lg border border-seam p-3"
          >
            <div className="flex items-center gap-1.5">
              <b className="mr-auto">{t("name", { number })}</b>
              {position > 0 && (
                <IconButton
                  label={t("up", { number })}
                  icon={ArrowUp}
                  onClick={(event) => isRepeatClick(event) || moveUp(position)}
                />
              )}
              <IconButton
                label={t("remove", { number })}
                icon={Trash2}
                onClick={(event) => isRepeatClick(event) || remove(position)}
              />
            </div>
            <MarkupField node={childOf(link, "label")} />
            <PlainField node={childOf(link, "url")} />
          </div>
        );
      })}
      {positions.length < MAX_LINKS && (
        <div role="group" aria-label={t("add")} className="flex flex-wrap gap-2">
          {[...USUAL_LINKS.map((kind) => t(kind)), ""].map((text) => (
            <button
              key={text}
              type="button"
              className="button gap-1 px-3"
              onClick={(event) => isRepeatClick(event) || add(text)}
            >
              <Plus size={16} /> {text || t("other")}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
