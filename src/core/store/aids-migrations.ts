import type { Migrations } from './database.ts'

/** The glossary and the memory are the user's own work, so they share no file with the history. */
export const aidsFileName = 'aids.db'

export const aidsMigrations: Migrations = [
  `
  CREATE TABLE glossary (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    english TEXT NOT NULL,
    vietnamese TEXT NOT NULL
  ) STRICT;

  CREATE TABLE memory (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    english TEXT NOT NULL,
    vietnamese TEXT NOT NULL
  ) STRICT;
  CREATE VIEW memory_text AS SELECT
    id, key AS english, replace(replace(vietnamese, 'đ', 'd'), 'Đ', 'D') AS vietnamese
  FROM memory;
  CREATE VIRTUAL TABLE memory_words USING fts5 (
    english, vietnamese, content = memory_text, content_rowid = id,
    tokenize = 'unicode61 remove_diacritics 2'
  );
  INSERT INTO memory_words (memory_words, rank) VALUES ('secure-delete', 1);
  `,
]
