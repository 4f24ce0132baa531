CREATE TABLE "trade_changes" (
	"trade_id" bigint NOT NULL,
	"reviewer" uuid NOT NULL,
	"owner" uuid NOT NULL,
	"asset_id" integer NOT NULL,
	"before" integer NOT NULL,
	CONSTRAINT "trade_changes_trade_id_reviewer_owner_asset_id_pk" PRIMARY KEY("trade_id","reviewer","owner","asset_id")
);
--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "operation_id" bigint;--> statement-breakpoint
ALTER TABLE "trades" ADD COLUMN "changed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "trade_changes" ADD CONSTRAINT "trade_changes_trade_id_trades_id_fk" FOREIGN KEY ("trade_id") REFERENCES "public"."trades"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trade_changes" ADD CONSTRAINT "trade_changes_reviewer_players_uuid_fk" FOREIGN KEY ("reviewer") REFERENCES "public"."players"("uuid") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trade_changes" ADD CONSTRAINT "trade_changes_owner_players_uuid_fk" FOREIGN KEY ("owner") REFERENCES "public"."players"("uuid") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trade_changes" ADD CONSTRAINT "trade_changes_asset_id_assets_id_fk" FOREIGN KEY ("asset_id") REFERENCES "public"."assets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_operation_id_ledger_operations_id_fk" FOREIGN KEY ("operation_id") REFERENCES "public"."ledger_operations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- Links the notices already stored. A notice has the same time as its operation.
UPDATE "notifications" AS notice SET "operation_id" = (
	SELECT min(operation.id) FROM "ledger_operations" AS operation
	JOIN "ledger_entries" AS entry ON entry.operation_id = operation.id
	WHERE operation.player = notice.player AND operation.created_at = notice.created_at
		AND (operation.kind = 'grant' OR (operation.kind = 'reward' AND operation.detail->>'reward' = 'bingo'))
		AND entry.asset_id = notice.asset_id AND entry.amount = notice.amount
) WHERE notice.kind = 'granted';--> statement-breakpoint
UPDATE "notifications" AS notice SET "operation_id" = operation.id
FROM "ledger_operations" AS operation
WHERE notice.kind = 'trade_completed' AND operation.kind = 'trade'
	AND notice.trade = (operation.detail->>'trade')::bigint;--> statement-breakpoint
-- Several reversals of one player in the same instant are paired with their notices in order.
WITH notice AS (
	SELECT id, player, created_at, row_number() OVER (PARTITION BY player, created_at ORDER BY id) AS rank
	FROM "notifications" WHERE kind = 'reversed'
), reversal AS (
	SELECT id, party, created_at, row_number() OVER (PARTITION BY party, created_at ORDER BY id) AS rank
	FROM "ledger_operations", unnest(ARRAY[player, counterparty]) AS party WHERE kind = 'reversal'
)
UPDATE "notifications" SET "operation_id" = reversal.id
FROM notice JOIN reversal ON (reversal.party, reversal.created_at, reversal.rank) = (notice.player, notice.created_at, notice.rank)
WHERE "notifications".id = notice.id;
