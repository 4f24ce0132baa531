ALTER TABLE "listings" ADD COLUMN "divisible" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "sold" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "tax_percent" double precision DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "wishes" ADD COLUMN "ceiling" bigint;--> statement-breakpoint
ALTER TABLE "wishes" ADD COLUMN "currency" text;--> statement-breakpoint
ALTER TABLE "listings" ADD CONSTRAINT "listings_divide_evenly" CHECK (not divisible or price % amount = 0);--> statement-breakpoint
ALTER TABLE "wishes" ADD CONSTRAINT "wishes_ceiling_has_currency" CHECK ((ceiling is null) = (currency is null));