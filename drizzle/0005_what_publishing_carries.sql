ALTER TABLE "config_versions" ADD COLUMN "milestone_moves" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "config_versions" ADD COLUMN "held_deals" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "console_grants" ADD COLUMN "renamed_asset" text;