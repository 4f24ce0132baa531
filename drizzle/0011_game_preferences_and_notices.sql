ALTER TABLE "notifications" ADD COLUMN "untold" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "game_notices" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "players" ADD COLUMN "spelled_out" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "notifications_untold" ON "notifications" USING btree ("player") WHERE "notifications"."untold";