import type { PulledCard } from "./opening";

/** The wrapper, cut in two along its seam. The light that escapes has the colour of the best card. */
export function SealedPack({ art, best }: { art: string; best: PulledCard | undefined }) {
  return (
    <div className="wrapper" data-rarity={best?.rarity}>
      <img src={art} alt="" className="card-art wrapper-body" />
      <img src={art} alt="" className="card-art wrapper-seam" />
      <span className="wrapper-cut" />
    </div>
  );
}
