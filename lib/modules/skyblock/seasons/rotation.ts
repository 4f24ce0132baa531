import { FACTIONS, type Faction } from "../world/factions";
import { SPECIALISATIONS, type Specialisation } from "../world/work";

/** Who has which specialisation during one season. */
export interface Attributions {
  specialisations: Record<Faction, Specialisation>;
  /** The one that no faction has. */
  resting: Specialisation;
}

const inTurn = (place: number) => SPECIALISATIONS[place % SPECIALISATIONS.length] as Specialisation;

export const attributionsOf = (season: number): Attributions => ({
  specialisations: Object.fromEntries(
    FACTIONS.map((faction, place) => [faction, inTurn(place + season)]),
  ) as Attributions["specialisations"],
  resting: inTurn(FACTIONS.length + season),
});

export const specialisationOf = (season: Attributions, faction: Faction): Specialisation =>
  season.specialisations[faction];
