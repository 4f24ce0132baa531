-- Openings up to this one left secret cards out of the luck counters. Which cards are secret is in
-- the config, so a job adds them, then removes this row.
INSERT INTO "site_values" ("name", "value")
SELECT 'luck_to_complete', max("id")::text FROM "ledger_operations" WHERE "kind" = 'opening' HAVING count(*) > 0;
