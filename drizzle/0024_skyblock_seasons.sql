CREATE TABLE "skyblock_takeovers" (
	"capability" text NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	CONSTRAINT "skyblock_takeovers_capability_starts_at_pk" PRIMARY KEY("capability","starts_at")
);
--> statement-breakpoint
CREATE TABLE "skyblock_bonus_accounts" (
	"player" uuid PRIMARY KEY NOT NULL,
	"minute" timestamp with time zone NOT NULL,
	"in_minute" integer NOT NULL,
	"owed" json NOT NULL,
	"owed_since" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "skyblock_production" (
	"player" uuid NOT NULL,
	"season" integer NOT NULL,
	"faction" text NOT NULL,
	"item" text NOT NULL,
	"produced" bigint NOT NULL,
	"bonus" bigint NOT NULL,
	CONSTRAINT "skyblock_production_season_player_faction_item_pk" PRIMARY KEY("season","player","faction","item")
);
--> statement-breakpoint
CREATE TABLE "skyblock_past_seasons" (
	"number" integer PRIMARY KEY NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"specialisations" json NOT NULL,
	"resting" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "skyblock_island_tallies" (
	"island_id" integer PRIMARY KEY NOT NULL,
	"tally" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "skyblock_player_tallies" (
	"player" uuid PRIMARY KEY NOT NULL,
	"read_at" timestamp with time zone NOT NULL,
	"tally" json NOT NULL
);
--> statement-breakpoint
ALTER TABLE "skyblock_players" ADD COLUMN "hides_quests" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "skyblock_world" ADD COLUMN "season" json;--> statement-breakpoint
ALTER TABLE "skyblock_world" ADD COLUMN "war" json;--> statement-breakpoint
ALTER TABLE "skyblock_bonus_accounts" ADD CONSTRAINT "skyblock_bonus_accounts_player_players_uuid_fk" FOREIGN KEY ("player") REFERENCES "public"."players"("uuid") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "skyblock_production" ADD CONSTRAINT "skyblock_production_player_players_uuid_fk" FOREIGN KEY ("player") REFERENCES "public"."players"("uuid") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "skyblock_island_tallies" ADD CONSTRAINT "skyblock_island_tallies_island_id_skyblock_islands_id_fk" FOREIGN KEY ("island_id") REFERENCES "public"."skyblock_islands"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "skyblock_player_tallies" ADD CONSTRAINT "skyblock_player_tallies_player_players_uuid_fk" FOREIGN KEY ("player") REFERENCES "public"."players"("uuid") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "skyblock_bonus_owed" ON "skyblock_bonus_accounts" USING btree ("owed_since") WHERE "skyblock_bonus_accounts"."owed_since" is not null;