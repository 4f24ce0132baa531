import { findDeclared, type Declared } from "./manifests";

/** The stable refusal codes of the core, with the HTTP status that the API gives each. */
export const REFUSAL_STATUS = {
  invalid_json: 400,
  invalid_input: 400,
  idempotency_key_required: 400,
  unauthenticated: 401,
  wrong_credentials: 401,
  wrong_code: 401,
  forbidden: 403,
  offline_login_disabled: 403,
  not_found: 404,
  unknown_player: 404,
  unknown_account: 404,
  method_not_allowed: 405,
  insufficient_balance: 409,
  balance_too_large: 409,
  name_taken: 409,
  character_taken: 409,
  own_account: 409,
  link_expired: 410,
  body_too_large: 413,
  idempotency_key_reused: 422,
  unknown_asset: 422,
  not_openable: 422,
  invalid_name: 422,
  weak_password: 422,
  malformed_code: 422,
  invalid_config: 422,
  rate_limited: 429,
  codes_paused: 429,
  disk_full: 503,

  mirror_mode: 409,
  not_mirroring: 409,
  already_migrated: 409,
  plugin_files_kept: 409,
  mapping_missing: 409,
  mapping_outdated: 409,
  source_unreachable: 409,
  source_denied: 409,
  password_lost: 409,
  source_insecure: 409,
  source_not_found: 409,
  source_unreadable: 409,
  source_busy: 409,
  source_timeout: 409,
  source_too_large: 409,
  source_no_copy: 409,
  source_empty: 409,

  account_frozen: 403,
  counterparty_frozen: 409,
  money_disabled: 409,
  transfers_disabled: 409,
  invalid_price: 422,
  self_deal: 422,
  price_changed: 409,
  too_few_left: 409,
  whole_stack_only: 422,
  terms_changed: 409,
  too_many_listings: 409,
  too_many_orders: 409,
  too_many_wishes: 409,
  offer_closed: 409,
  invalid_duration: 422,
  bid_too_low: 409,
  auction_has_bids: 409,
  not_for_sale: 409,
  not_a_card: 422,
  too_many_trades: 409,
  trade_closed: 409,
  trade_not_accepted: 409,
  trade_changed: 409,
  trade_locked: 409,
  trade_short: 409,
  trade_empty: 409,
  not_tradable: 422,
  withheld: 409,
  reason_required: 422,
  not_reversible: 409,
  already_reversed: 409,
  shortfall_changed: 409,
  not_in_vault: 409,
  held_in_escrow: 409,
  held_in_game: 409,
  own_character: 403,
  too_many_notes: 409,
  title_locked: 409,
  not_discovered: 409,
  profile_private: 403,
  too_many_deliveries: 409,
  delivery_closed: 409,
  already_settled: 409,
  economy_disabled: 409,
  amount_out_of_range: 422,
  daily_limit_reached: 409,
  too_many_payments: 409,
  never_retried: 409,

  ends_in_past: 422,
  discord_not_set: 409,
  invalid_webhook: 422,

  config_changed: 409,
  config_conflict: 409,
  unknown_version: 404,
  unknown_draft: 404,
  draft_changed: 409,
  unknown_server: 404,
  key_revoked: 401,
  server_name_taken: 409,
  invalid_server_name: 422,
  invalid_address: 422,
  edits_changed: 409,
  invalid_import: 422,
  plugin_data_changed: 409,
  item_void: 409,
  invalid_image: 422,
  image_too_large: 413,
  art_storage_full: 409,
  invalid_archive: 422,
  archive_too_large: 413,
  unsafe_archive: 422,
  encrypted_archive: 422,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS | Declared<"refusals">;

/** For a code that has come back as text, as from a game server. */
export const isRefusalCode = (code: string): code is RefusalCode =>
  Object.hasOwn(REFUSAL_STATUS, code) || findDeclared("refusals", code) !== undefined;

export const statusOf = (code: RefusalCode): number =>
  findDeclared("refusals", code)?.traits ?? REFUSAL_STATUS[code as keyof typeof REFUSAL_STATUS];

/** An expected "no": nothing changed, and the message names the cause. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly retryAfterSeconds?: number,
    /** The names of the team's members who may do what was refused. */
    readonly whoCan?: string[],
  ) {
    super(message);
  }
}

/**
 * Tests the name and not `instanceof`, since the CLI and the site are separate bundles in one
 * process, each with its own `Refusal` class.
 */
export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Error && error.name === "Refusal";
