CREATE TABLE "skyblock_past_seasons" (
	"number" integer PRIMARY KEY NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"specialisations" json NOT NULL,
	"resting" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "skyblock_world" ADD COLUMN "season" json;--> statement-breakpoint
ALTER TABLE "skyblock_world" ADD COLUMN "war" json;