CREATE TABLE "event_digests" (
	"digest" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE INDEX "listings_by_asset_price" ON "listings" USING btree ("asset_id","currency","unit_price","id") WHERE state = 'open';--> statement-breakpoint
CREATE INDEX "players_frozen" ON "players" USING btree ("uuid") WHERE "players"."frozen";