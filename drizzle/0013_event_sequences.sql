CREATE TABLE "event_sequences" (
	"server_id" integer NOT NULL,
	"name" text NOT NULL,
	"block" bigint NOT NULL,
	"seen" "int8multirange" NOT NULL,
	CONSTRAINT "event_sequences_server_id_name_block_pk" PRIMARY KEY("server_id","name","block")
);
--> statement-breakpoint
ALTER TABLE "event_sequences" ADD CONSTRAINT "event_sequences_server_id_game_servers_id_fk" FOREIGN KEY ("server_id") REFERENCES "public"."game_servers"("id") ON DELETE no action ON UPDATE no action;