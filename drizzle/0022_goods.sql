CREATE TABLE "goods_deposits" (
	"id" uuid PRIMARY KEY NOT NULL,
	"server_id" integer NOT NULL,
	"claimant" text NOT NULL,
	"mark" integer,
	"player" uuid NOT NULL,
	"asset_id" integer,
	"unreadable" "bytea",
	"data_version" integer NOT NULL,
	"amount" integer NOT NULL,
	"state" text NOT NULL,
	"held" integer DEFAULT 0 NOT NULL,
	"new_bytes" integer DEFAULT 0 NOT NULL,
	"detail" text,
	"sale" json,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "goods_items" (
	"asset_id" integer PRIMARY KEY NOT NULL,
	"server_group" text NOT NULL,
	"identity" text NOT NULL,
	"nbt" "bytea" NOT NULL,
	"data_version" integer,
	"newest_version" integer,
	"max_stack" integer NOT NULL,
	"material" text NOT NULL,
	"materials" json NOT NULL,
	"category" text NOT NULL,
	"search_text" text NOT NULL,
	"enchantments" jsonb NOT NULL,
	"look" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "goods_servers" (
	"server_id" integer PRIMARY KEY NOT NULL,
	"server_group" text DEFAULT 'default' NOT NULL,
	"is_heard_from" boolean DEFAULT false NOT NULL,
	"state" text,
	"detail" text,
	"data_version" integer
);
--> statement-breakpoint
ALTER TABLE "deliveries" DROP CONSTRAINT "deliveries_item";--> statement-breakpoint
DROP INDEX "listings_by_age";--> statement-breakpoint
DROP INDEX "listings_by_price";--> statement-breakpoint
DROP INDEX "orders_by_age";--> statement-breakpoint
ALTER TABLE "deliveries" ADD COLUMN "has_left" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "auctions" ADD COLUMN "market" text DEFAULT 'cards' NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "market" text DEFAULT 'cards' NOT NULL;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "market" text DEFAULT 'cards' NOT NULL;--> statement-breakpoint
ALTER TABLE "goods_deposits" ADD CONSTRAINT "goods_deposits_server_id_game_servers_id_fk" FOREIGN KEY ("server_id") REFERENCES "public"."game_servers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods_deposits" ADD CONSTRAINT "goods_deposits_player_players_uuid_fk" FOREIGN KEY ("player") REFERENCES "public"."players"("uuid") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods_deposits" ADD CONSTRAINT "goods_deposits_asset_id_assets_id_fk" FOREIGN KEY ("asset_id") REFERENCES "public"."assets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods_items" ADD CONSTRAINT "goods_items_asset_id_assets_id_fk" FOREIGN KEY ("asset_id") REFERENCES "public"."assets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "goods_servers" ADD CONSTRAINT "goods_servers_server_id_game_servers_id_fk" FOREIGN KEY ("server_id") REFERENCES "public"."game_servers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "goods_deposits_by_mark" ON "goods_deposits" USING btree ("server_id","mark") WHERE "goods_deposits"."mark" is not null;--> statement-breakpoint
CREATE INDEX "goods_deposits_of_new_items" ON "goods_deposits" USING btree ("player","created_at") WHERE "goods_deposits"."new_bytes" > 0;--> statement-breakpoint
CREATE INDEX "goods_deposits_open" ON "goods_deposits" USING btree ("state","player") WHERE "goods_deposits"."state" in ('uncertain', 'doubted');--> statement-breakpoint
CREATE INDEX "assets_of_catalog" ON "assets" USING btree ("id") WHERE split_part(name, ':', 1) in ('card', 'holo', 'pack', 'booster');--> statement-breakpoint
CREATE INDEX "listings_by_age" ON "listings" USING btree ("market","id") WHERE state = 'open';--> statement-breakpoint
CREATE INDEX "listings_by_price" ON "listings" USING btree ("market","currency","unit_price","id") WHERE state = 'open';--> statement-breakpoint
CREATE INDEX "orders_by_age" ON "orders" USING btree ("market","id") WHERE state = 'open';--> statement-breakpoint
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_item" CHECK (("deliveries"."kind" in ('item', 'module_item')) = ("deliveries"."asset_id" is not null and "deliveries"."amount" > 0));