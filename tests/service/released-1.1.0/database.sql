-- A dump of a SQLite database that version 1.1.0 wrote. answers.json has what it answered.
BEGIN TRANSACTION;
CREATE TABLE earlier_moves (table_id TEXT PRIMARY KEY, moves TEXT NOT NULL);
CREATE TABLE games (id TEXT PRIMARY KEY, summary TEXT NOT NULL, record TEXT NOT NULL, seconds INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('ya2gmam6akdd2uip','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false, "first_transfer": true}, "preset": "duel", "game_id": "ya2gmam6akdd2uip", "time": "2026-03-01T19:30:00Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human", "character": null}, {"name": "Normal", "kind": "normal", "character": 0}], "moves": 57, "outcome": {"losers": [0], "reason": "cards", "epaulettes": [], "resigned": null}, "helped": false, "imported": false}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Normal"]
[Result "durak 0"]
[Hand0 "QH JD KC QD 10C 7D"]
[Hand1 "9S 9H 8D 6C AS 10D"]
[Stock "QC 6D 9D 6H 7S KS KD QS 8S 10S AD JC JS 7H JH AC 6S 8H 9C 10H 8C KH AH 7C"]
[Trump "C"]
[Attacker "1"]
[Date "2026-03-01"]
[Seats "human normal"]
[Shuffle "durak-deal-1"]
[Commitment "40e18ac57341b8344abe1457613d09417dda5bb8e3084af462201408e9f9d19b"]
[Secret "8de2b98f761091765eddcbbfae456e6e651cf00cf19b052dc9cc53caef964eb6"]
[Entropy ","]

1. 1:9H 0:9H/10C 1:9S 0:9S/KC 1:10D 0:10D/JD 1:done
2. 0:6H 1:6H/6C 0:done
3. 1:6D 0:6D/7D 1:done
4. 0:7S 1:7S/8S 0:done
5. 1:8D 0:8D/QD 1:QS 0:QS/KS 1:done
6. 0:10S 1:10S/JS 0:JH 1:JH/JC 0:done
7. 1:7H 0:7H/8H 1:done
8. 0:6S 1:6S/AS 0:AC 1:take 0:AD 0:done
9. 0:7C 1:7C/8C 0:done
10. 1:6S 0:take 1:done
11. 1:9D 0:9D/KD 1:9C 0:take 1:done
12. 1:AD 0:AD/9C 1:AS 0:take 1:AC 1:done
13. 1:10H 0:10H/9C 1:done
14. 0:6S 1:6S/QC
',1772393400);
INSERT INTO "games" VALUES('b77vktk82bragqxd','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false, "first_transfer": true}, "preset": "duel", "game_id": "b77vktk82bragqxd", "time": "2026-03-01T19:30:05Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human", "character": null}, {"name": "Normal", "kind": "normal", "character": 0}], "moves": 1, "outcome": {"losers": [0], "reason": "resigned", "epaulettes": [], "resigned": 0}, "helped": true, "imported": false}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Normal"]
[Result "durak 0"]
[Hand0 "QH JD KC QD 10C 7D"]
[Hand1 "9S 9H 8D 6C AS 10D"]
[Stock "QC 6D 9D 6H 7S KS KD QS 8S 10S AD JC JS 7H JH AC 6S 8H 9C 10H 8C KH AH 7C"]
[Trump "C"]
[Attacker "1"]
[Date "2026-03-01"]
[Seats "human normal"]
[Helped "yes"]

1. 1:9H
0:resign
',1772393405);
INSERT INTO "games" VALUES('5p8pejj6q97aj8hv','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false, "first_transfer": true}, "preset": "duel", "game_id": "5p8pejj6q97aj8hv", "time": "2026-03-01T19:30:10Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human", "character": null}, {"name": "Normal", "kind": "normal", "character": 0}], "moves": 1, "outcome": {"losers": [0], "reason": "resigned", "epaulettes": [], "resigned": 0}, "helped": true, "imported": false}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Normal"]
[Result "durak 0"]
[Hand0 "QH JD KC QD 10C 7D"]
[Hand1 "9S 9H 8D 6C AS 10D"]
[Stock "QC 6D 9D 6H 7S KS KD QS 8S 10S AD JC JS 7H JH AC 6S 8H 9C 10H 8C KH AH 7C"]
[Trump "C"]
[Attacker "1"]
[Date "2026-03-01"]
[Seats "human normal"]
[Helped "yes"]

1. 1:9H
0:resign
',1772393410);
INSERT INTO "games" VALUES('eixte8m7st7yuh5e','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false, "first_transfer": true}, "preset": "duel", "game_id": "eixte8m7st7yuh5e", "time": "2026-03-01T19:30:15Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human", "character": null}, {"name": "Bob", "kind": "human", "character": null}], "moves": 79, "outcome": {"losers": [1], "reason": "cards", "epaulettes": [], "resigned": null}, "helped": false, "imported": false}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Bob"]
[Result "durak 1"]
[Hand0 "9C 7H AS KH 7C 8S"]
[Hand1 "6C 9H QS JS 8C 8H"]
[Stock "7S 7D AC 9D JH AH 6S QH 8D JD AD 10H 10C 10S QD JC KC 10D KS QC 6H 6D 9S KD"]
[Trump "D"]
[Attacker "1"]
[Date "2026-03-01"]
[Seats "human human"]
[Shuffle "durak-deal-1"]
[Commitment "49554ffa857d1dec83ed0844bcf73e09a66f51af7937eee94435045780907763"]
[Secret "a2e746512102c00fa31319eee5336a2301abec205b6cde1ed44f569022383e34"]
[Entropy ","]

1. 1:6C 0:6C/7C 1:done
2. 0:7D 1:take 0:7H 0:done
3. 0:8S 1:8S/7D 0:done
4. 1:7H 0:7H/9D 1:7S 0:7S/AS 1:9H 0:9H/JH 1:JS 0:take 1:done
5. 1:6S 0:6S/7S 1:done
6. 0:7H 1:7H/8D 0:done
7. 1:8C 0:8C/9C 1:8H 0:8H/9D 1:done
8. 0:9H 1:9H/10H 0:done
9. 1:10S 0:10S/JS 1:JD 0:take 1:done
10. 1:JC 0:JC/JD 1:done
11. 0:10C 1:10C/QD 0:10S 1:10S/QS 0:done
12. 1:QC 0:QC/10D 1:QH 0:QH/KH 1:KC 0:KC/AC 1:KS 0:KS/AS 1:AD 0:take 1:AH
13. 1:6D 0:6D/10D 1:6H 0:6H/JH 1:done
14. 0:JS 1:JS/KD 0:KC 1:take
15. 0:QC 1:QC/KC 0:QH 1:QH/KD 0:KH 1:take 0:KS
16. 0:AC 1:AC/KD 0:AD 1:take 0:AH 0:AS
',1772393415);
INSERT INTO "games" VALUES('fh78rzdxgfetavrk','{"rules": {"players": 3, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false, "first_transfer": true}, "preset": null, "game_id": "fh78rzdxgfetavrk", "time": "2026-03-01T19:30:15Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human", "character": null}, {"name": "Bob", "kind": "human", "character": null}, {"name": "Easy", "kind": "easy", "character": 0}], "moves": 62, "outcome": {"losers": [0, 2], "reason": "cards", "epaulettes": [], "resigned": null}, "helped": false, "imported": false}','[Format "2"]
[Rules "players=3"]
[Name0 "Аня"]
[Name1 "Bob"]
[Name2 "Easy"]
[Result "durak 0 2"]
[Hand0 "8C QH 6S 6D 10D 8S"]
[Hand1 "JH 8D JC 10S 8H JD"]
[Hand2 "9D KH 7D KS QS 9C"]
[Stock "9H 10C AC AD KC 6C 9S AS AH 7H 7C QD 10H KD 6H JS QC 7S"]
[Trump "S"]
[Attacker "0"]
[Date "2026-03-01"]
[Seats "human human easy"]
[Shuffle "durak-deal-1"]
[Commitment "36130bb6690d9b3cd63754fc7c96b2896803d606ae0c86397f4fe545d9cfb44d"]
[Secret "2f9a82ebd90f10a8aa009b161b1e591b0aa93d6c8ec7ba6db4e923953a718f2f"]
[Entropy ",,"]

1. 0:resign-to-bot 0:6D 1:6D/8D 0:8C 1:8C/10S 0:10D 1:10D/JD 0:done 2:done
2. 1:6C 2:6C/9C 1:done 0:9H 2:9H/KH 1:KC 2:KC/QS 1:done 0:QH 2:QH/KS 1:done 0:done
3. 2:7C 0:7C/10C 2:done 1:done
4. 0:7H 1:7H/8H 0:done 2:done
5. 1:7S 2:take 1:done 0:done
6. 0:AC 1:AC/9S 0:AH 1:AH/AS 0:done 2:done
7. 1:JC 2:JC/7S 1:JH 2:take 1:done 0:JS 0:done
8. 0:QC 1:take
9. 2:6H 0:6H/6S 2:done 1:done
10. 0:8S 1:take 2:done
11. 2:7D 1:7D/8S 2:done
12. 1:QC 2:QC/7S 1:done
13. 2:9D 1:9D/AD
',1772393415);
INSERT INTO "games" VALUES('339heyj2qzwarsd5','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false, "first_transfer": true}, "preset": "duel", "game_id": "339heyj2qzwarsd5", "time": "2026-03-01T19:30:15Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human", "character": null}, {"name": "Bob", "kind": "human", "character": null}], "moves": 57, "outcome": {"losers": [1], "reason": "cards", "epaulettes": [], "resigned": null}, "helped": false, "imported": false, "rated": true, "forfeit": null}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Bob"]
[Result "durak 1"]
[Hand0 "QS 8D 7C KD 7S AD"]
[Hand1 "JS 10D 10C 7H 6H 6D"]
[Stock "10S JC AC QD 6S 8H 9C JH 9H KH 10H 8S 8C QH 9S KS QC 6C AH AS 9D 7D KC JD"]
[Trump "D"]
[Attacker "1"]
[Date "2026-03-01"]
[Seats "human human"]
[Shuffle "durak-deal-1"]
[Commitment "3282ab638e9822a6955ac7b723ca777b4aaf4c04eb45bbe75e137fd677a51517"]
[Secret "9b685a1f0ac57d290a89ae4a8a57b0654be634055d51d63e140de801fd30e094"]
[Entropy "aa,bb"]

1. 1:6D 0:6D/8D 1:6H 0:6H/KD 1:done
2. 0:7C 1:7C/10C 0:7S 1:7S/10D 0:done
3. 1:7H 0:7H/8H 1:done
4. 0:6S 1:6S/10S 0:done
5. 1:8S 0:8S/QD 1:done
6. 0:10H 1:10H/JH 0:done
7. 1:8C 0:8C/AC 1:done
8. 0:6C 1:6C/9C 0:9S 1:9S/JS 0:done
9. 1:7D 0:7D/AD 1:done
10. 0:JD 1:take 0:done
11. 0:QH 1:QH/9D 0:QS 1:QS/JD 0:done
12. 1:9H 0:9H/KH 1:KC 0:take 1:KS
13. 1:JC 0:JC/KC 1:done
14. 0:9H 1:take
15. 0:KH 1:take 0:KS
16. 0:AH 1:take 0:AS
',1772393415);
INSERT INTO "games" VALUES('5yfy4ug8ttjdtuni','{"rules": {"players": 2, "deck": 36, "pace": "several", "first_limit": "first-attack", "throwers": "all", "transfer": "play", "teams": false, "first_transfer": true}, "preset": "transfer", "game_id": "5yfy4ug8ttjdtuni", "time": "2020-05-01T12:00:00Z", "seats": [{"name": "\u0412\u0435\u0440\u0430", "kind": "human", "character": null}, {"name": "Gleb", "kind": "human", "character": null}], "moves": 174, "outcome": {"losers": [0], "reason": "cards", "epaulettes": [0], "resigned": null}, "helped": false, "imported": true, "date": "2020-05-01"}','[Format "1"]
[Rules "transfer"]
[Name0 "Вера"]
[Name1 "Gleb"]
[Result "durak 0"]
[Hand0 "9H 8S 7D JH 8D KD"]
[Hand1 "9D 10C 6D QH JD QC"]
[Stock "KC 8H 6S 7C 9C KS QS AC QD 7H 7S 10D AD AS 6C 10S 6H 10H JC KH JS 8C AH 9S"]
[Trump "S"]
[Attacker "0"]
[Date "2020-05-01"]

1. 0:8D 0:8S {a \{note\} 0:7S} 0:done 1:take 0:done
2. 0:KD 0:KC 0:done 1:KC/8S 1:take 0:8H 0:done
3. 0:JH 0:done 1:take 0:done
4. 0:KS 0:done 1:transfer:KC 1:KD 1:done 0:take 1:done
5. 1:8D 1:8H 1:8S 1:done 0:8D/6S 0:8S/KS 0:take 1:done
6. 1:QC 1:done 0:QC/KS 1:done
7. 0:7D 0:done 1:7D/9D 0:7C 0:9C 0:done 1:7C/10C 1:take 0:done
8. 0:KD 0:done 1:take 0:done
9. 0:9H 0:done 1:take 0:done
10. 0:QS 0:done 1:take 0:done
11. 0:8H 0:done 1:8H/JH 0:done
12. 1:9H 1:done 0:take 1:done
13. 1:7C 1:7D 1:done 0:7D/6S 0:7C/8S 1:6D 1:done 0:take 1:done
14. 1:9C 1:done 0:9C/6S 1:done
15. 0:7D 0:7C 0:done 1:7D/KD 1:7C/QS 0:QD 0:KC 0:done 1:take 0:done
16. 0:9H 0:done 1:9H/QS 0:done
17. 1:JD 1:done 0:JD/7S 1:7C 1:7D 1:done 0:7D/8S 0:take 1:done
18. 1:10C 1:done 0:10C/AC 1:done
19. 0:8D 0:8S 0:done 1:8D/KD 1:take 0:done
20. 0:JD 0:done 1:JD/KD 0:done
21. 1:QH 1:QD 1:done 0:take 1:done
22. 1:KC 1:done 0:take 1:done
23. 1:9D 1:done 0:9D/7S 1:done
24. 0:7D 0:7C 0:done 1:7C/AS 1:7D/10D 0:done
25. 1:8D 1:done 0:take 1:done
26. 1:6C 1:6H 1:done 0:6H/QH 0:take 1:done
27. 1:10S 1:done 0:take 1:done
28. 1:8S 1:done 0:transfer:8D 0:done 1:transfer:8C 1:done 0:8S/10S 0:8D/QD 0:8C/KC 1:KH 1:10H 1:done 0:10H/QH 0:take 1:done
29. 1:AH 1:done 0:AH/8S 1:done
30. 0:8D 0:8C 0:done 1:8D/JS 1:8C/9S 0:done
31. 1:JC 0:take
',1772393415);
INSERT INTO "games" VALUES('7qqs7urwefzghv5a','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false, "first_transfer": true}, "preset": "duel", "game_id": "7qqs7urwefzghv5a", "time": "2026-03-01T19:30:00Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human", "character": null}, {"name": "Easy", "kind": "easy", "character": 0}], "moves": 55, "outcome": {"losers": [0], "reason": "cards", "epaulettes": [], "resigned": null}, "helped": false, "imported": false, "restored": true, "on_device": true}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Easy"]
[Result "durak 0"]
[Hand0 "QD 10H 10C AS 6D JC"]
[Hand1 "JD 8S 7H 6C 6S 6H"]
[Stock "AH 9C 9D KH QS 9S JS JH QH 8H 7D AC 8C KC 7C 8D 10D AD 7S 10S 9H QC KS KD"]
[Trump "D"]
[Attacker "0"]
[Date "2026-03-01"]
[Seats "human easy"]
[Shuffle "durak-deal-1"]
[Commitment "f125fec0eebfb832e7c1b27a46056d69ddf74fc0007ac014a2a8728eb2f9686f"]
[Secret "1e331d545727b6adf48d0933437d71552c43e3f71a6cfbb641c15200366d22ad"]
[Entropy ","]

1. 0:6D 1:6D/JD 0:JC 1:take 0:done
2. 0:9C 1:9C/JC 0:done
3. 1:6C 0:6C/9D 1:done
4. 0:10C 1:10C/6D 0:10H 1:10H/JD 0:done
5. 1:6H 0:6H/QD 1:done
6. 0:8H 1:8H/JH 0:done
7. 1:6S 0:6S/7D 1:done
8. 0:9S 1:9S/JS 0:done
9. 1:7H 0:7H/KH 1:done
10. 0:7C 1:7C/8C 0:done
11. 1:8S 0:8S/QS 1:done
12. 0:7S 1:7S/10S 0:done
13. 1:9H 0:9H/AD 1:done
14. 0:QC 1:QC/AC 0:AH 1:AH/8D 0:AS 1:AS/10D 0:done
15. 1:QH 0:take 1:done
16. 1:KD 0:take
',1772393415);
CREATE TABLE history (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL,
        seat INTEGER NOT NULL, result TEXT NOT NULL, level TEXT NOT NULL,
        preset TEXT, helped INTEGER NOT NULL, imported INTEGER NOT NULL, seconds INTEGER NOT NULL DEFAULT 0,
        UNIQUE (game, seat)
    );
INSERT INTO "history" VALUES(1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','ya2gmam6akdd2uip',0,'loss','normal','duel',0,0,1772393400);
INSERT INTO "history" VALUES(2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','b77vktk82bragqxd',0,'loss','normal','duel',1,0,1772393405);
INSERT INTO "history" VALUES(3,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','5p8pejj6q97aj8hv',0,'loss','normal','duel',1,0,1772393410);
INSERT INTO "history" VALUES(4,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','eixte8m7st7yuh5e',0,'win','human','duel',0,0,1772393415);
INSERT INTO "history" VALUES(5,'-bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','eixte8m7st7yuh5e',1,'loss','human','duel',0,0,1772393415);
INSERT INTO "history" VALUES(6,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','fh78rzdxgfetavrk',0,'loss','human',NULL,0,0,1772393415);
INSERT INTO "history" VALUES(7,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','fh78rzdxgfetavrk',1,'win','human',NULL,0,0,1772393415);
INSERT INTO "history" VALUES(8,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','339heyj2qzwarsd5',0,'win','human','duel',0,0,1772393415);
INSERT INTO "history" VALUES(9,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','339heyj2qzwarsd5',1,'loss','human','duel',0,0,1772393415);
INSERT INTO "history" VALUES(10,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','5yfy4ug8ttjdtuni',1,'win','human','transfer',0,1,1588334400);
INSERT INTO "history" VALUES(11,'a7cbbfdfe39c7df7502aa43b785e40940817b89fbff7834b364d2e343c80c25c','7qqs7urwefzghv5a',0,'loss','easy','duel',0,0,1772393400);
CREATE TABLE link_codes (
        number INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, player TEXT NOT NULL, used_by TEXT
    );
INSERT INTO "link_codes" VALUES(1,'1a96a2b8196a8929d45dc0c06ecacc89465cbd0b56d58726c4db9a4675c1693d','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','a7cbbfdfe39c7df7502aa43b785e40940817b89fbff7834b364d2e343c80c25c');
INSERT INTO "link_codes" VALUES(2,'04e682931f171b339618c75af76317dd21ba15d8fe9051b9ee8e6d5048ed0bc2','bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',NULL);
CREATE TABLE links (player TEXT PRIMARY KEY, person TEXT NOT NULL);
INSERT INTO "links" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547');
INSERT INTO "links" VALUES('a7cbbfdfe39c7df7502aa43b785e40940817b89fbff7834b364d2e343c80c25c','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547');
CREATE TABLE listed (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL, table_id TEXT NOT NULL,
        UNIQUE (table_id, player)
    );
INSERT INTO "listed" VALUES(1,'a7cbbfdfe39c7df7502aa43b785e40940817b89fbff7834b364d2e343c80c25c','8xqqd8wkp8b9ixyc');
INSERT INTO "listed" VALUES(2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','naygsytgn69ryisj');
INSERT INTO "listed" VALUES(3,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','naygsytgn69ryisj');
INSERT INTO "listed" VALUES(4,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','zdfpmy65hhran3b8');
CREATE TABLE puzzle_marks (
        player TEXT, puzzle INTEGER, mark INTEGER NOT NULL, PRIMARY KEY (player, puzzle)
    ) WITHOUT ROWID;
INSERT INTO "puzzle_marks" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1,2);
INSERT INTO "puzzle_marks" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',7,1);
CREATE TABLE ratings (
        player TEXT PRIMARY KEY, rating INTEGER NOT NULL, deviation REAL NOT NULL,
        games INTEGER NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "ratings" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547',1107,2.17868256233323592135e+02,1);
INSERT INTO "ratings" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83',893,2.17868256233323592135e+02,1);
CREATE TABLE sat (player TEXT, table_id TEXT, PRIMARY KEY (player, table_id)) WITHOUT ROWID;
INSERT INTO "sat" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','895gcjhzf28be76k');
INSERT INTO "sat" VALUES('a7cbbfdfe39c7df7502aa43b785e40940817b89fbff7834b364d2e343c80c25c','8xqqd8wkp8b9ixyc');
INSERT INTO "sat" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','bg7jqry3pwkuju5s');
INSERT INTO "sat" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','bg7jqry3pwkuju5s');
INSERT INTO "sat" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','db3sqi8mdwzx9v2z');
INSERT INTO "sat" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','gsp5ke8t48t45gxc');
INSERT INTO "sat" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','gsp5ke8t48t45gxc');
INSERT INTO "sat" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','hkw5xkand2xxmmux');
INSERT INTO "sat" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','naygsytgn69ryisj');
INSERT INTO "sat" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','naygsytgn69ryisj');
INSERT INTO "sat" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','zdfpmy65hhran3b8');
CREATE TABLE tables (id TEXT PRIMARY KEY, document TEXT NOT NULL, saves INTEGER NOT NULL DEFAULT 0, seconds INTEGER NOT NULL DEFAULT 0, started INTEGER NOT NULL DEFAULT 1);
INSERT INTO "tables" VALUES('hkw5xkand2xxmmux','{"id":"hkw5xkand2xxmmux","clock":null,"with_friends":false,"changed":"2026-03-01T19:30:00Z","draws":0,"next_secret":"5b58a35e6fc2db53215ec07cc7a7bd9835b2b77189ea980c49b291969d410720","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"QH JD KC QD 10C 7D\"]\n[Hand1 \"9S 9H 8D 6C AS 10D\"]\n[Stock \"QC 6D 9D 6H 7S KS KD QS 8S 10S AD JC JS 7H JH AC 6S 8H 9C 10H 8C KH AH 7C\"]\n[Trump \"C\"]\n[Attacker \"1\"]\n\n*\n","game_id":"ya2gmam6akdd2uip","helped":false,"aid":false,"unbroken_since":0,"moves":"1>9H 0>9H/10C 1>9S 0>9S/KC 1>10D 0>10D/JD 1>done 0>6H 1>6H/6C 0>done 1>6D 0>6D/7D 1>done 0>7S 1>7S/8S 0>done 1>8D 0>8D/QD 1>QS 0>QS/KS 1>done 0>10S 1>10S/JS 0>JH 1>JH/JC 0>done 1>7H 0>7H/8H 1>done 0>6S 1>6S/AS 0>AC 1>take 0>AD 0>done 0>7C 1>7C/8C 0>done 1>6S 0>take 1>done 1>9D 0>9D/KD 1>9C 0>take 1>done 1>AD 0>AD/9C 1>AS 0>take 1>AC 1>done 1>10H 0>10H/9C 1>done 0>6S 1>6S/QC ","saves":58,"rated":false,"ply":57,"number":1,"format":4,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"dealt_customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"seats":[{"kind":"human","name":"\u0410\u043d\u044f","token":"14c43399a6031ff1349f6b1e128f668de79143e62980411a2c84851fd6e57ef8","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","request":null,"entropy":"","ready":false,"left":false,"losses":1,"played_as":0,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"normal","name":"Normal","token":null,"player":null,"request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":1,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":0,"rating":null}],"former":[],"lost":[],"host":0,"proof":["40e18ac57341b8344abe1457613d09417dda5bb8e3084af462201408e9f9d19b","8de2b98f761091765eddcbbfae456e6e651cf00cf19b052dc9cc53caef964eb6",["",""]],"choices":"a0840aa8aa28aa","forfeit":null,"resigned":null,"resignations":[]}',58,1772393400,1);
INSERT INTO "tables" VALUES('db3sqi8mdwzx9v2z','{"id":"db3sqi8mdwzx9v2z","clock":null,"with_friends":false,"changed":"2026-03-01T19:30:05Z","draws":0,"next_secret":"efc5d473f417d5143ce4258b29d44bdc3c868b55bfb2120c39a5234d4df14b02","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"QH JD KC QD 10C 7D\"]\n[Hand1 \"9S 9H 8D 6C AS 10D\"]\n[Stock \"QC 6D 9D 6H 7S KS KD QS 8S 10S AD JC JS 7H JH AC 6S 8H 9C 10H 8C KH AH 7C\"]\n[Trump \"C\"]\n[Attacker \"1\"]\n\n*\n","game_id":"b77vktk82bragqxd","helped":true,"aid":false,"unbroken_since":0,"moves":"1>9H ","saves":3,"rated":false,"ply":2,"number":1,"format":4,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"dealt_customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"seats":[{"kind":"human","name":"\u0410\u043d\u044f","token":"c3b9610ef531fef185cf3de837f7db781a9cf9c180aca0a1978b532d6e84cff9","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","request":null,"entropy":"","ready":false,"left":false,"losses":1,"played_as":0,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"normal","name":"Normal","token":null,"player":null,"request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":1,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":0,"rating":null}],"former":[],"lost":[],"host":0,"proof":null,"choices":"0","forfeit":null,"resigned":0,"resignations":[]}',3,1772393405,1);
INSERT INTO "tables" VALUES('895gcjhzf28be76k','{"id":"895gcjhzf28be76k","clock":null,"with_friends":false,"changed":"2026-03-01T19:30:10Z","draws":0,"next_secret":"c13eb10b4002c396031fa5516dc1896ccb035f5a84345dbf714a26d3d7bd138a","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"QH JD KC QD 10C 7D\"]\n[Hand1 \"9S 9H 8D 6C AS 10D\"]\n[Stock \"QC 6D 9D 6H 7S KS KD QS 8S 10S AD JC JS 7H JH AC 6S 8H 9C 10H 8C KH AH 7C\"]\n[Trump \"C\"]\n[Attacker \"1\"]\n\n*\n","game_id":"5p8pejj6q97aj8hv","helped":true,"aid":false,"unbroken_since":0,"moves":"1>9H ","saves":3,"rated":false,"ply":2,"number":1,"format":4,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"dealt_customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"seats":[{"kind":"human","name":"\u0410\u043d\u044f","token":"678a67aa69b6d5a1560d364e3443c17bd1662c3d585f9664605aa22c67397281","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","request":null,"entropy":"","ready":false,"left":false,"losses":1,"played_as":0,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"normal","name":"Normal","token":null,"player":null,"request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":1,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":0,"rating":null}],"former":[],"lost":[],"host":0,"proof":null,"choices":"0","forfeit":null,"resigned":0,"resignations":[]}',3,1772393410,1);
INSERT INTO "tables" VALUES('8xqqd8wkp8b9ixyc','{"id":"8xqqd8wkp8b9ixyc","clock":null,"with_friends":false,"changed":"2026-03-01T19:30:15Z","draws":0,"next_secret":"7fcfcb8a79063ab393b43ac9089a4f8a8fee7b8151616692a9553ce61fca9dba","deal":"[Format \"3\"]\n[Rules \"players=3 pace=free\"]\n[Result \"unfinished\"]\n[Hand0 \"8H AH AS QD 6S 8D\"]\n[Hand1 \"8C 10C 7C AC 10H JH\"]\n[Hand2 \"6D KC 9D KD KS KH\"]\n[Stock \"7S JD QH JC QS 6H 9H 9S QC 10S 10D 7H 6C 7D AD 9C 8S JS\"]\n[Trump \"S\"]\n[Attacker \"0\"]\n\n*\n","game_id":"gnrtzgzut5ukg9xg","helped":false,"aid":false,"unbroken_since":0,"moves":"0>6S 1>take ","saves":3,"rated":false,"ply":2,"number":1,"format":4,"rules":{"players":3,"deck":36,"pace":"free","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"at-durak","redeal":false,"epaulettes":"hung"},"dealt_customs":{"lead":"at-durak","redeal":false,"epaulettes":"hung"},"seats":[{"kind":"human","name":"\u0410\u043d\u044f","token":"6dc3d2c05085a1bc3f2757b70a471f49fe1e72f53368fa5819ffda7f340d0e48","player":"a7cbbfdfe39c7df7502aa43b785e40940817b89fbff7834b364d2e343c80c25c","request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":0,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"normal","name":"Normal","token":null,"player":null,"request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":1,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":0,"rating":null},{"kind":"easy","name":"Easy","token":null,"player":null,"request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":2,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":0,"rating":null}],"former":[],"lost":[],"host":0,"proof":["8d34538302a57a16a093102f2b5d9c7c6c500556deab2b393cd204aefddbd8ec","ff5836171be13c6386fe69ddd369c77204d0862d786768725342eca705b01f76",["","",""]],"choices":"1","forfeit":null,"resigned":null,"resignations":[]}',3,1772393415,1);
INSERT INTO "tables" VALUES('naygsytgn69ryisj','{"id":"naygsytgn69ryisj","clock":null,"with_friends":true,"changed":"2026-03-01T19:30:15Z","draws":0,"next_secret":"8799910d60b222338238b14d70678b32aa0d81c39d3565d908b6dee8a93f31be","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"JD 7D JH 8D QS 9H\"]\n[Hand1 \"QD KD JS JC 8S AH\"]\n[Stock \"10H KS 6S 9C 8H 6D QC 7S AS 9D QH 6C KC 9S 7H AC 7C 10S 10D AD KH 8C 6H 10C\"]\n[Trump \"C\"]\n[Attacker \"1\"]\n\n*\n","game_id":"i5j5szxusz22bnx2","helped":false,"aid":false,"unbroken_since":80,"moves":"1>8S ","saves":84,"rated":false,"ply":81,"number":2,"format":4,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"dealt_customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"seats":[{"kind":"human","name":"\u0410\u043d\u044f","token":"a57418391d8e52905d0ca348999a194f7257eb34e67f071688a1ca47cb1d50b5","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":0,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"human","name":"Bob","token":"e28fe587ab2514f291344e3306ffefa3bf75ec14ba7862ff905def7b30130408","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","request":null,"entropy":"","ready":false,"left":false,"losses":1,"played_as":1,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null}],"former":[],"lost":[],"host":0,"proof":["429258173808e850ddc8dfe291ab2935a5c4b81e0a9c3c5ac8c78817a53d9407","ed81c0cf74ab529f63ad87417eb66d829ff34793934f91c6bab8a09078ffae87",["",""]],"choices":"0","forfeit":null,"resigned":null,"resignations":[]}',84,1772393415,1);
INSERT INTO "tables" VALUES('bg7jqry3pwkuju5s','{"id":"bg7jqry3pwkuju5s","clock":null,"with_friends":true,"changed":"2026-03-01T19:30:15Z","draws":0,"next_secret":"349c530d8166a3dc0f5ce7004b130c1d70b9261f5d00a5ea118e65cc1ac8aa4c","deal":"[Format \"1\"]\n[Rules \"players=3\"]\n[Result \"unfinished\"]\n[Hand0 \"8C QH 6S 6D 10D 8S\"]\n[Hand1 \"JH 8D JC 10S 8H JD\"]\n[Hand2 \"9D KH 7D KS QS 9C\"]\n[Stock \"9H 10C AC AD KC 6C 9S AS AH 7H 7C QD 10H KD 6H JS QC 7S\"]\n[Trump \"S\"]\n[Attacker \"0\"]\n\n*\n","game_id":"fh78rzdxgfetavrk","helped":false,"aid":false,"unbroken_since":0,"moves":"0>6D 1>6D/8D 0>8C 1>8C/10S 0>10D 1>10D/JD 0>done 2>done 1>6C 2>6C/9C 1>done 0>9H 2>9H/KH 1>KC 2>KC/QS 1>done 0>QH 2>QH/KS 1>done 0>done 2>7C 0>7C/10C 2>done 1>done 0>7H 1>7H/8H 0>done 2>done 1>7S 2>take 1>done 0>done 0>AC 1>AC/9S 0>AH 1>AH/AS 0>done 2>done 1>JC 2>JC/7S 1>JH 2>take 1>done 0>JS 0>done 0>QC 1>take 2>6H 0>6H/6S 2>done 1>done 0>8S 1>take 2>done 2>7D 1>7D/8S 2>done 1>QC 2>QC/7S 1>done 2>9D 1>9D/AD ","saves":65,"rated":false,"ply":62,"number":1,"format":4,"rules":{"players":3,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"dealt_customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"seats":[{"kind":"human","name":"\u0410\u043d\u044f","token":"7e9e1580e5f4bb5523eb9ce96e5282d73563e1640e75d5e93fbd14798426ddb1","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","request":null,"entropy":"","ready":false,"left":false,"losses":1,"played_as":0,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"human","name":"Bob","token":"02d6bc05d1725dfa872b5ca501b152f60fa6fde01f61f4eccfc4abe45a7dd03c","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":1,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"easy","name":"Easy","token":null,"player":null,"request":null,"entropy":"","ready":false,"left":false,"losses":1,"played_as":2,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":0,"rating":null}],"former":[],"lost":[],"host":0,"proof":["36130bb6690d9b3cd63754fc7c96b2896803d606ae0c86397f4fe545d9cfb44d","2f9a82ebd90f10a8aa009b161b1e591b0aa93d6c8ec7ba6db4e923953a718f2f",["","",""]],"choices":"0","forfeit":null,"resigned":null,"resignations":[[0,0]]}',65,1772393415,1);
INSERT INTO "tables" VALUES('zdfpmy65hhran3b8','{"id":"zdfpmy65hhran3b8","clock":null,"with_friends":true,"changed":"2026-03-01T19:30:15Z","draws":0,"next_secret":"1f8e85874841bc5d4ec455001da983b17d81d226f8b1fd1bf76e9aaca38303f4","deal":"","game_id":"","helped":false,"aid":false,"unbroken_since":0,"moves":"","saves":1,"rated":false,"ply":0,"number":0,"format":4,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"dealt_customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"seats":[{"kind":"human","name":"Bob","token":"cc1ca590613b088f7e40ebf179f95ce0b6e293aa4bc42b843c532e2be939906b","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","request":null,"entropy":"","ready":true,"left":false,"losses":0,"played_as":null,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null},{"kind":"human","name":"","token":null,"player":null,"request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":null,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":null}],"former":[],"lost":[],"host":0,"proof":null,"choices":"0","forfeit":null,"resigned":null,"resignations":[]}',1,1772393415,0);
INSERT INTO "tables" VALUES('gsp5ke8t48t45gxc','{"id":"gsp5ke8t48t45gxc","clock":30,"with_friends":true,"changed":"2026-03-01T19:30:15Z","draws":0,"next_secret":"2bb753633b163ce1eba318c864d2c2e78ed6046b40d7e74f641c17a22c531ca9","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"QS 8D 7C KD 7S AD\"]\n[Hand1 \"JS 10D 10C 7H 6H 6D\"]\n[Stock \"10S JC AC QD 6S 8H 9C JH 9H KH 10H 8S 8C QH 9S KS QC 6C AH AS 9D 7D KC JD\"]\n[Trump \"D\"]\n[Attacker \"1\"]\n\n*\n","game_id":"339heyj2qzwarsd5","helped":false,"aid":false,"unbroken_since":0,"moves":"1>6D 0>6D/8D 1>6H 0>6H/KD 1>done 0>7C 1>7C/10C 0>7S 1>7S/10D 0>done 1>7H 0>7H/8H 1>done 0>6S 1>6S/10S 0>done 1>8S 0>8S/QD 1>done 0>10H 1>10H/JH 0>done 1>8C 0>8C/AC 1>done 0>6C 1>6C/9C 0>9S 1>9S/JS 0>done 1>7D 0>7D/AD 1>done 0>JD 1>take 0>done 0>QH 1>QH/9D 0>QS 1>QS/JD 0>done 1>9H 0>9H/KH 1>KC 0>take 1>KS 1>JC 0>JC/KC 1>done 0>9H 1>take 0>KH 1>take 0>KS 0>AH 1>take 0>AS ","saves":57,"rated":true,"ply":57,"number":1,"format":4,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false,"first_transfer":true},"customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"dealt_customs":{"lead":"lowest-trump","redeal":false,"epaulettes":"held"},"seats":[{"kind":"human","name":"\u0410\u043d\u044f","token":"d9468b64cead3dde2965afaf365e4abec9a55ff5917584210768186b79fb7fa8","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","request":null,"entropy":"","ready":false,"left":false,"losses":0,"played_as":0,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":["3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547",1107,217.8682562333236,107]},{"kind":"human","name":"Bob","token":"ebbfe7da344ca780963293ca3b19acc33ad541423f0b3877ce84fbebdd722b8a","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","request":null,"entropy":"","ready":false,"left":false,"losses":1,"played_as":1,"timeouts":0,"stand_in_moves":0,"unlisted":false,"character":null,"rating":["bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83",893,217.8682562333236,-107]}],"former":[],"lost":[],"host":null,"proof":["3282ab638e9822a6955ac7b723ca777b4aaf4c04eb45bbe75e137fd677a51517","9b685a1f0ac57d290a89ae4a8a57b0654be634055d51d63e140de801fd30e094",["aa","bb"]],"choices":"0","forfeit":null,"resigned":null,"resignations":[]}',57,1772393415,1);
CREATE INDEX history_by_player ON history (player, (seconds << 20) + number % (1 << 20));
CREATE INDEX listed_by_player ON listed (player, number);
CREATE INDEX links_by_person ON links (person);
CREATE INDEX link_codes_by_player ON link_codes (player, number);
CREATE INDEX unstarted ON tables (seconds) WHERE NOT started;
CREATE INDEX games_by_age ON games (seconds);
CREATE INDEX sat_by_table ON sat (table_id);
COMMIT;
PRAGMA user_version = 3;
