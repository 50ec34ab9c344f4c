CREATE TABLE answers (id TEXT PRIMARY KEY NOT NULL, time INTEGER NOT NULL, kind TEXT NOT NULL, seed INTEGER NOT NULL, given TEXT, is_right INTEGER NOT NULL, mistake TEXT);
INSERT INTO answers VALUES ('first', 1775044800000, 'lasso-orthonormal', 7, '3/8', 0, 'l1-l2-swapped');
INSERT INTO answers VALUES ('second', 1775131200000, 'lasso-orthonormal', 8, '１．２', 1, NULL);
PRAGMA user_version = 1;
