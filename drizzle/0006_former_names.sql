CREATE TABLE "former_names" (
	"name" text NOT NULL,
	"player" uuid NOT NULL,
	"left_at" timestamp with time zone NOT NULL,
	CONSTRAINT "former_names_name_player_pk" PRIMARY KEY("name","player")
);
--> statement-breakpoint
ALTER TABLE "former_names" ADD CONSTRAINT "former_names_player_players_uuid_fk" FOREIGN KEY ("player") REFERENCES "public"."players"("uuid") ON DELETE no action ON UPDATE no action;