import type { Migrations } from './database.ts'

export const historyMigrations: Migrations = [
  `
  CREATE TABLE history (
    -- The time of the entry in milliseconds, so a range of dates is a range of every index.
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    favourite INTEGER NOT NULL,
    name TEXT NOT NULL,
    output TEXT NOT NULL,
    source TEXT NOT NULL,
    translation TEXT NOT NULL
  ) STRICT;
  CREATE INDEX history_kind ON history (kind);
  CREATE INDEX history_favourite ON history (favourite, kind) WHERE favourite = 1;

  -- Filters are indexed as words, so that a common word with a rare filter reads few rows.
  -- They start with a private-use character, which no search holds.
  CREATE VIEW accented_text AS SELECT
    id,
    concat_ws(char(10), name, source, translation) AS text,
    char(0xE000) || kind || iif(favourite, char(32, 0xE000) || 'favourite', '') AS tags
  FROM history;
  CREATE VIRTUAL TABLE accented_words USING fts5 (
    text, tags, content = accented_text, content_rowid = id, columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 0', prefix = '1 2 3'
  );

  -- To Unicode, đ is a letter of its own and not an accented d.
  CREATE VIEW plain_text AS SELECT id, replace(replace(text, 'đ', 'd'), 'Đ', 'D') AS text, tags
  FROM accented_text;
  CREATE VIRTUAL TABLE plain_words USING fts5 (
    text, tags, content = plain_text, content_rowid = id, columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 2', prefix = '1 2 3 4'
  );

  INSERT INTO accented_words (accented_words, rank) VALUES ('secure-delete', 1);
  INSERT INTO plain_words (plain_words, rank) VALUES ('secure-delete', 1);
  `,
]
