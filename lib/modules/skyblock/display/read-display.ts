import { parseInput, type Locale } from "@/module-kit/shared";
import { liveCatalog, loadGamePreferences, requireModule, requireServer } from "@/module-kit/site";
import { voiceIn, withPlainSpaces, type Actor, type Context, type Voice } from "@/module-kit/site";
import { loadSky } from "../store/sky";
import { figuresOf, type Figures, type PlayerFigures } from "./figures";
import { linesOf, sidebarOf } from "./lines";
import { DISPLAY_ROUTES, type Display } from "./protocol";

const plainFigures = ({ quests, ...figures }: PlayerFigures) => ({
  ...figures,
  quests: (quests?.today ?? []).map(({ slot, type, target, progress, amount, state }) => ({
    ...{ slot, type, target, progress, amount },
    isClaimed: state === "claimed",
  })),
});

const commonFigures = ({ factions, season, war, now }: Figures) => ({
  factions: factions.map(({ faction, level }) => {
    return { faction, level, specialisation: season.specialisations[faction] };
  }),
  season: { number: season.number, endsAt: season.endsAt.toISOString() },
  war: war && {
    secondsLeft: war.endsAt && Math.ceil((war.endsAt.getTime() - now.getTime()) / 1000),
    breaksBridges: war.breaksBridges,
  },
});

/** Any linked server may call it, so that a lobby can show the figures too. */
export async function readDisplay(
  context: Context,
  actor: Actor,
  input: unknown,
): Promise<Display> {
  const [{ db }, now] = [context, context.now()];
  requireServer(actor);
  requireModule(db, "skyblock");
  const { players, hasFigures } = parseInput(DISPLAY_ROUTES.getSkyblockDisplay.body, input);
  const [sky, catalog] = await Promise.all([loadSky(db, now), liveCatalog(db, now)]);
  const [figures, preferences] = await Promise.all([
    figuresOf(db, sky, catalog, now, players),
    loadGamePreferences(db, players),
  ]);
  const voices = new Map<Locale | null, Voice>();
  function voiceOf(language: Locale | null): Voice {
    const voice = voices.get(language) ?? voiceIn(db, catalog, language);
    voices.set(language, voice);
    return voice;
  }
  const { title, rows } = sidebarOf(voiceOf(null), figures);
  return {
    ...{ isSidebarOn: sky.settings.sidebar, isActionBarOn: sky.settings.action_bar },
    sidebar: {
      title,
      rows: rows.map((row) => ({
        label: withPlainSpaces(row.label),
        value: withPlainSpaces(row.value),
      })),
    },
    ...commonFigures(figures),
    players: [...figures.players].map(([uuid, own]) => ({
      uuid,
      lines: linesOf(voiceOf(preferences.get(uuid)?.language ?? null), figures, own).map(
        ({ kind, text }) => ({ kind, text: withPlainSpaces(text) }),
      ),
      ...(hasFigures && { figures: plainFigures(own) }),
    })),
  };
}
