import type { ROUTES } from "@/lib/contracts/protocol/routes";
import { SAMPLE_PLAYER as player } from "./examples";

/** Examples of ids that the site generates. Readers use the ones in their own answers. */
const delivery = "5b0e9c52-81d3-4f7a-b6c4-2a9d07e1f368";
const claim = "c41a7f09-3e62-4d18-9b55-d80c6e2f14ab";

const PACK = "pack:nature_pack";

export interface Exchange {
  operation: keyof typeof ROUTES;
  input: object;
  idempotencyKey?: string;
  /** Part of the answer that the site gives with the default config. */
  answer: object;
}

/** The requests of /docs/integration, which a test sends in this order. */
export const WALK_THROUGH = {
  join: [
    {
      operation: "recordEvents",
      input: { events: [{ id: "join-1", type: "join", player }] },
      answer: { accepted: 1, repeated: 0, drops: [] },
    },
  ],
  kill: [
    {
      operation: "recordEvents",
      input: {
        events: [
          {
            id: "kill-1",
            type: "kill",
            player,
            entity: "PIG",
            environment: "NORMAL",
            direct: true,
            world: "world",
            gameMode: "SURVIVAL",
            spawner: false,
          },
        ],
      },
      answer: {
        accepted: 1,
        repeated: 0,
        drops: [{ event: "kill-1", player: player.uuid, asset: PACK }],
      },
    },
  ],
  signIn: [
    {
      operation: "createLoginLink",
      input: {},
      answer: { url: "https://cards.example.org/login/…" },
    },
  ],
  send: [
    {
      operation: "grant",
      input: { asset: PACK, amount: 1 },
      idempotencyKey: "grant-1",
      answer: {},
    },
    {
      operation: "sendToGame",
      input: { asset: PACK, amount: 1 },
      idempotencyKey: "send-1",
      answer: { deliveries: [delivery] },
    },
  ],
  claim: [
    {
      operation: "claimDeliveries",
      input: { players: [player.uuid], waitSeconds: 20 },
      answer: {
        deliveries: [
          {
            id: delivery,
            claim,
            kind: "item",
            player,
            item: { asset: PACK, amount: 1, glint: false },
          },
        ],
      },
    },
  ],
  acknowledge: [
    {
      operation: "acknowledgeDeliveries",
      input: { outcomes: [{ claim, result: "done" }] },
      answer: { accepted: 1, repeated: 0 },
    },
  ],
  deposit: [
    {
      operation: "deposit",
      input: { withdrawal: delivery, amount: 1 },
      idempotencyKey: "deposit-1",
      answer: { credited: 1, held: 0 },
    },
  ],
  placeholders: [
    {
      operation: "getPlaceholders",
      input: { format: "legacy" },
      answer: {
        values: {
          tcg_title: "",
          tcg_found: "0",
          tcg_percent: "0",
          tcg_packs_opened: "0",
          tcg_collection_nature_found: "0",
        },
      },
    },
  ],
  status: [
    {
      operation: "reportStatus",
      input: { flavour: "paper", gameVersion: "1.21.4", playersOnline: 1, onlineMode: true },
      answer: {},
    },
  ],
} satisfies Record<string, Exchange[]>;
