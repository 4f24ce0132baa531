import type { ReactNode } from "react";

const FAN = ["-rotate-14 translate-y-6", "-rotate-5", "rotate-5", "rotate-14 translate-y-6"];

interface Props {
  logo: string | undefined;
  headline: string;
  paragraphs: string[];
  /** The addresses of the four cards' pictures. */
  cards: string[];
  /** A preview is part of a page that has its own `<h1>`. */
  Title?: "h1" | "p";
  /** The buttons. */
  children: ReactNode;
}

/** The top of the home page, which the editor also shows as a preview. */
export function HeroBanner({ logo, headline, paragraphs, cards, Title = "h1", children }: Props) {
  return (
    <section className="leather grid grid-cols-1 items-center gap-8 px-6 py-10 sm:px-12 sm:py-14 lg:grid-cols-2">
      <div className="grid grid-cols-1 gap-4 wrap-anywhere max-lg:text-center">
        {logo && (
          <img
            src={logo}
            alt=""
            className="h-24 w-full max-w-80 object-contain max-lg:mx-auto lg:h-28 lg:object-left"
          />
        )}
        <Title className="text-4xl font-display text-balance sm:text-5xl">{headline}</Title>
        {paragraphs.map((paragraph, index) => (
          <p key={index} className="text-lg whitespace-pre-line text-muted empty:hidden">
            {paragraph}
          </p>
        ))}
        <div className="flex flex-wrap gap-3 max-lg:justify-center">{children}</div>
      </div>
      <div className="flex justify-center -space-x-9 pb-6 sm:[--zoom:3] xl:-space-x-20 xl:[--zoom:4]">
        {cards.map((card, index) => (
          <img key={index} src={card} alt="" className={`card-art card-shadow ${FAN[index]}`} />
        ))}
      </div>
    </section>
  );
}
