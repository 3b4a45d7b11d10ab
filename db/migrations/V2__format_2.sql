-- H2 commits after each statement, so each must be safe to repeat after a crash.

ALTER TABLE world ADD COLUMN IF NOT EXISTS speed DOUBLE PRECISION DEFAULT 1 NOT NULL;
