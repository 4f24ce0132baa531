interface Props {
  title: string;
  paragraphs: readonly string[];
  color: number;
  picture?: string | undefined;
}

/** Roughly how Discord shows one of our messages. */
export function EmbedPreview({ title, paragraphs, color, picture }: Props) {
  return (
    <div
      className="flex max-w-md items-start gap-4 rounded-md border-l-4 bg-night p-3 text-sm wrap-anywhere ring-1 ring-seam/70"
      style={{ borderLeftColor: `#${color.toString(16).padStart(6, "0")}` }}
    >
      <div className="grid min-w-0 flex-1 gap-1.5">
        <p className="font-bold text-blue">{title}</p>
        {paragraphs.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </div>
      {picture && <img src={picture} alt="" className="card-art [--zoom:1]" />}
    </div>
  );
}
