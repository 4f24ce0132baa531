CREATE TABLE "event_digests" (
	"digest" uuid PRIMARY KEY NOT NULL
);
