export const profilePath = (player: { handle: string }): string => `/players/${player.handle}`;

export const binderPath = (player: { handle: string }): string => `${profilePath(player)}/binder`;

export const collectionPath = (player: { handle: string }, group: string): string =>
  `${binderPath(player)}/${encodeURIComponent(group)}`;

export const cardPath = (
  player: { handle: string },
  card: { id: string; group: string },
  holo: boolean,
) =>
  `${collectionPath(player, card.group)}?card=${encodeURIComponent(card.id)}${holo ? "&holo=1" : ""}`;

export const itemPath = (asset: string): string =>
  `/market/items/${asset.split(":").map(encodeURIComponent).join("/")}`;

export const finishSetPath = (group: string): string => `/shop/sets/${encodeURIComponent(group)}`;

export const staffPath = (player: { handle: string }): string => `/staff/players/${player.handle}`;

export const pullPath = (code: string): string => `/pulls/${code}`;

export const auctionPath = (id: number): string => `/market/auctions/${id}`;
