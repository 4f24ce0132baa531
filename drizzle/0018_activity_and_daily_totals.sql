CREATE TABLE "awaited_operations" (
	"id" bigint PRIMARY KEY NOT NULL,
	"noticed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_drops" (
	"day" text NOT NULL,
	"player" uuid NOT NULL,
	"drops" integer NOT NULL,
	CONSTRAINT "daily_drops_day_player_pk" PRIMARY KEY("day","player")
);
--> statement-breakpoint
CREATE TABLE "daily_flows" (
	"day" text NOT NULL,
	"asset_id" integer NOT NULL,
	"kind" text NOT NULL,
	"created" double precision NOT NULL,
	"destroyed" double precision NOT NULL,
	CONSTRAINT "daily_flows_day_asset_id_kind_pk" PRIMARY KEY("day","asset_id","kind")
);
--> statement-breakpoint
CREATE TABLE "daily_totals" (
	"day" text PRIMARY KEY NOT NULL,
	"stale" boolean DEFAULT true NOT NULL,
	"newcomers" integer DEFAULT 0 NOT NULL,
	"first_active" jsonb DEFAULT '[]' NOT NULL,
	"newcomers_back" jsonb DEFAULT '[]' NOT NULL,
	"dust_prices" double precision,
	"money_prices" double precision
);
--> statement-breakpoint
CREATE TABLE "dashboard_reports" (
	"days" integer PRIMARY KEY NOT NULL,
	"report" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "totals_progress" (
	"is_only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"time_zone" text NOT NULL,
	"players_read" uuid DEFAULT '00000000-0000-0000-0000-000000000000',
	"ledger_read" bigint DEFAULT 0 NOT NULL,
	"ledger_end" bigint DEFAULT 0 NOT NULL,
	"round_at" timestamp with time zone,
	"counted_at" timestamp with time zone,
	"earlier_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "player_activity" (
	"player" uuid NOT NULL,
	"utc_day" date NOT NULL,
	"first_at" timestamp with time zone NOT NULL,
	"in_game_at" timestamp with time zone,
	"on_site_at" timestamp with time zone,
	CONSTRAINT "player_activity_player_utc_day_pk" PRIMARY KEY("player","utc_day")
);
--> statement-breakpoint
CREATE INDEX "player_activity_by_day" ON "player_activity" USING btree ("utc_day");