CREATE TABLE "config_drafts" (
	"author" text PRIMARY KEY NOT NULL,
	"revision" text NOT NULL,
	"text" text,
	"secrets" text,
	"files" jsonb NOT NULL,
	"ending" jsonb,
	"saved_at" timestamp with time zone NOT NULL
);
