DROP INDEX "listings_by_age";--> statement-breakpoint
DROP INDEX "listings_by_price";--> statement-breakpoint
DROP INDEX "orders_by_age";--> statement-breakpoint
ALTER TABLE "auctions" ADD COLUMN "market" text DEFAULT 'cards' NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "market" text DEFAULT 'cards' NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "market" text DEFAULT 'cards' NOT NULL;--> statement-breakpoint
CREATE INDEX "assets_of_catalog" ON "assets" USING btree ("id") WHERE split_part(name, ':', 1) in ('card', 'holo', 'pack', 'booster');--> statement-breakpoint
CREATE INDEX "listings_by_age" ON "listings" USING btree ("market","id") WHERE state = 'open';--> statement-breakpoint
CREATE INDEX "listings_by_price" ON "listings" USING btree ("market","currency","unit_price","id") WHERE state = 'open';--> statement-breakpoint
CREATE INDEX "orders_by_age" ON "orders" USING btree ("market","id") WHERE state = 'open';