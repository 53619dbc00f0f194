-- A database in format 0003, with a row in every table. It is frozen: later migrations must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE answers (
	round BIGINT NOT NULL,
	player BIGINT NOT NULL,
	choice INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (round, player),
	FOREIGN KEY(round) REFERENCES rounds (id)
);
INSERT INTO "answers" VALUES(2976765059000430405,1,0,1.79818971815379667284e+09);
INSERT INTO "answers" VALUES(2976765059000430405,2,1,1.79818971815592122077e+09);
INSERT INTO "answers" VALUES(4114222174633328808,2,0,1.79818971823240804667e+09);
CREATE TABLE dailies (
	channel BIGINT NOT NULL,
	guild BIGINT NOT NULL,
	minute INTEGER NOT NULL,
	zone TEXT NOT NULL,
	topic TEXT NOT NULL,
	prefix TEXT NOT NULL,
	due DOUBLE NOT NULL,
	PRIMARY KEY (channel)
);
INSERT INTO "dailies" VALUES(10,100,1080,'Europe/Berlin','push,call hard','!',1798218000.0);
CREATE TABLE drills (
	id BIGINT NOT NULL,
	player BIGINT NOT NULL,
	topic TEXT NOT NULL,
	question JSON NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "drills" VALUES(3616783021990476350,1,'outs','{"topic": "outs", "title": "How many outs to a straight or better?", "spot": "You hold **QsJh** on **9c Kd Qc**.", "choices": ["4", "7", "8", "9"], "answer": 0, "notes": ["", "That is too high.", "That takes a gutshot for an open-ended draw.", "That includes cards that make only a pair, two pair or trips."], "working": "You have **second pair and a gutshot**.\nStraight: `Ts Th Td Tc`", "command": "outs QsJh on 9cKdQc", "heading": "On the flop", "cards": [["You", ["Qs", "Jh"]], ["Board", ["9c", "Kd", "Qc"]]], "seats": []}',1.79818971813819932937e+09);
CREATE TABLE guilds (
	id BIGINT NOT NULL,
	prefix TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "guilds" VALUES(100,'?');
CREATE TABLE kept (
	"key" TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	question TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "kept" VALUES('0123456789abcdef0123',1,'{"command": "range", "words": {"range_": "$btn"}, "named": {"btn": "TT+"}}',4002592000.0);
CREATE TABLE losses (
	player BIGINT NOT NULL,
	id BIGINT NOT NULL,
	topic TEXT NOT NULL,
	lost DOUBLE NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (player, id)
);
INSERT INTO "losses" VALUES(2,1,'push',0.25,1798189718.0);
CREATE TABLE misses (
	player BIGINT NOT NULL,
	"key" TEXT NOT NULL,
	question JSON NOT NULL,
	step INTEGER NOT NULL,
	due DOUBLE NOT NULL,
	PRIMARY KEY (player, "key")
);
INSERT INTO "misses" VALUES(2,'0123456789abcdef0123','{"topic": "push", "title": "Push or fold?", "spot": "It folds to you. You are the **BTN** with **J8o**.\nSix players, 13bb each, big-blind ante, playing for chips.", "choices": ["Push", "Fold"], "answer": 1, "notes": ["It loses **0.19 bb** in EV.", ""], "working": "With **J8o** on the button, pushing loses **0.19 bb** compared with folding.\n```\n           Odds   Gain     EV\nAll fold  52.4%  +2.50  +1.31\nCalled    47.6%  \u22123.14  \u22121.50\nPush                    \u22120.19\n```\nWhen called, you have **34.1%** equity.", "command": "push J8o btn 6p 13bb bba", "heading": "13bb each, big-blind ante", "cards": [["You", ["Js", "8h"]]], "seats": [["LJ", "13bb", "folded", false], ["HJ", "13bb", "folded", false], ["CO", "13bb", "folded", false], ["BTN", "13bb", "you", true], ["SB", "13bb", "to act", false], ["BB", "13bb", "to act", false]], "costs": [0.25, 0.0], "streets": [["Preflop", [], "Pot 1.5", ["*You?"]]]}',0,1000000000.0);
CREATE TABLE players (
	id BIGINT NOT NULL,
	name TEXT NOT NULL,
	streak INTEGER NOT NULL,
	best_streak INTEGER NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES(1,'ann',1,1);
INSERT INTO "players" VALUES(2,'bob',0,0);
CREATE TABLE quizzes (
	id BIGINT NOT NULL,
	channel BIGINT NOT NULL,
	topic TEXT NOT NULL,
	rounds INTEGER NOT NULL,
	prefix TEXT NOT NULL,
	stopped BOOLEAN NOT NULL,
	guild BIGINT,
	starter BIGINT,
	seconds INTEGER,
	running_in BIGINT,
	PRIMARY KEY (id),
	UNIQUE (running_in)
);
INSERT INTO "quizzes" VALUES(1876532248868324203,10,'odds',1,'!',0,100,1,30,NULL);
INSERT INTO "quizzes" VALUES(399584570319472593,10,'push',3,'!',0,100,1,30,10);
CREATE TABLE rounds (
	id BIGINT NOT NULL,
	quiz BIGINT NOT NULL,
	number INTEGER NOT NULL,
	question JSON NOT NULL,
	state TEXT NOT NULL,
	attempts INTEGER NOT NULL,
	due DOUBLE,
	message BIGINT,
	closes DOUBLE,
	PRIMARY KEY (id),
	FOREIGN KEY(quiz) REFERENCES quizzes (id)
);
INSERT INTO "rounds" VALUES(2976765059000430405,1876532248868324203,1,'{"topic": "odds", "title": "How often must the bluff work?", "spot": "The pot is **360** on the river, and you bluff **270**.", "choices": ["43%", "52%", "57%", "75%"], "answer": 0, "notes": ["", "That is too high.", "That is how often you can afford to lose.", "That divides the bet by the pot alone."], "working": "A bet of 270 into 360 lays **2.3 to 1**.\nA pure bluff risks 270 to win 360, so it needs **42.9%** folds.", "command": "odds pot 360 bet 270", "heading": "On the river", "cards": [], "seats": [["Pot", "360", "", false], ["Your bet", "270", "", true]]}','done',1,NULL,NULL,NULL);
INSERT INTO "rounds" VALUES(4114222174633328808,399584570319472593,1,'{"topic": "push", "title": "Push or fold?", "spot": "It folds to you. You are the **BTN** with **J8o**.\nSix players, 13bb each, big-blind ante, playing for chips.", "choices": ["Push", "Fold"], "answer": 1, "notes": ["It loses **0.19 bb** in EV.", ""], "working": "With **J8o** on the button, pushing loses **0.19 bb** compared with folding.\n```\n           Odds   Gain     EV\nAll fold  52.4%  +2.50  +1.31\nCalled    47.6%  \u22123.14  \u22121.50\nPush                    \u22120.19\n```\nWhen called, you have **34.1%** equity.", "command": "push J8o btn 6p 13bb bba", "heading": "13bb each, big-blind ante", "cards": [["You", ["Js", "8h"]]], "seats": [["LJ", "13bb", "folded", false], ["HJ", "13bb", "folded", false], ["CO", "13bb", "folded", false], ["BTN", "13bb", "you", true], ["SB", "13bb", "to act", false], ["BB", "13bb", "to act", false]]}','open',0,1.79818974823058271407e+09,555,1.79818974823058271407e+09);
CREATE TABLE saved_ranges (
	shared BOOLEAN NOT NULL,
	owner BIGINT NOT NULL,
	name TEXT NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (shared, owner, name)
);
INSERT INTO "saved_ranges" VALUES(0,1,'btn','22+,A2s+,AhKd:0.25');
INSERT INTO "saved_ranges" VALUES(1,100,'tight','QQ+');
CREATE TABLE scores (
	guild BIGINT NOT NULL,
	period TEXT NOT NULL,
	player BIGINT NOT NULL,
	correct INTEGER NOT NULL,
	answered INTEGER NOT NULL,
	PRIMARY KEY (guild, period, player)
);
INSERT INTO "scores" VALUES(100,'2026-W52',1,1,1);
INSERT INTO "scores" VALUES(100,'2026-W52',2,0,1);
INSERT INTO "scores" VALUES(100,'2026-12',1,1,1);
INSERT INTO "scores" VALUES(100,'2026-12',2,0,1);
INSERT INTO "scores" VALUES(100,'all',1,1,1);
INSERT INTO "scores" VALUES(100,'all',2,0,1);
CREATE TABLE topics (
	player BIGINT NOT NULL,
	topic TEXT NOT NULL,
	correct INTEGER NOT NULL,
	answered INTEGER NOT NULL,
	PRIMARY KEY (player, topic)
);
INSERT INTO "topics" VALUES(1,'odds',1,1);
INSERT INTO "topics" VALUES(2,'odds',0,1);
CREATE INDEX ix_rounds_quiz ON rounds (quiz);
CREATE INDEX ix_rounds_due ON rounds (due);
CREATE INDEX ix_answers_player ON answers (player);
CREATE INDEX ix_scores_player ON scores (player);
CREATE INDEX ix_drills_player ON drills (player);
CREATE INDEX ix_dailies_due ON dailies (due);
CREATE INDEX ix_scores_ranking ON scores (guild, period, correct);
CREATE INDEX ix_kept_player ON kept (player);
CREATE INDEX ix_kept_expires ON kept (expires);
COMMIT;
