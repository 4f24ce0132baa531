-- Every run of three characters in a name. The pg_trgm extension would do the same, but a database's
-- owner is not always allowed to install it.
CREATE FUNCTION trigrams(name text) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT array(SELECT substr(lower(name COLLATE "C"), at, 3) FROM generate_series(1, length(name) - 2) AS at)
$$;--> statement-breakpoint
CREATE INDEX "players_by_trigram" ON "players" USING gin (trigrams("name")) WITH (gin_pending_list_limit=256);