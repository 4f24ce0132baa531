ALTER TABLE "login_links" ADD COLUMN "code_hash" text;--> statement-breakpoint
ALTER TABLE "login_links" ADD CONSTRAINT "login_links_code_hash_unique" UNIQUE("code_hash");