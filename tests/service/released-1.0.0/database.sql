-- A dump of a database that the first release wrote. answers.json has what it answered.
BEGIN TRANSACTION;
CREATE TABLE games (id TEXT PRIMARY KEY, summary TEXT NOT NULL, record TEXT NOT NULL);
INSERT INTO "games" VALUES('ih9w75fhxvmhzurh','{"rules": {"players": 2, "deck": 36, "pace": "several", "first_limit": "first-attack", "throwers": "all", "transfer": "play", "teams": false}, "preset": "transfer", "game_id": "ih9w75fhxvmhzurh", "time": "2026-12-25T10:29:42Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human"}, {"name": "Normal", "kind": "normal"}], "moves": 80, "outcome": {"losers": [1], "reason": "cards", "epaulettes": [], "resigned": null}, "helped": false, "imported": false}','[Format "1"]
[Rules "transfer"]
[Name0 "Аня"]
[Name1 "Normal"]
[Result "durak 1"]
[Hand0 "6S 7D AS 10D 10H KH"]
[Hand1 "6D 10S JS 10C JH 9H"]
[Stock "8D QC 7C 6H 9D AH 8S 9C 7S KS JC KD 7H 8H QH QD KC AD AC 6C QS 8C 9S JD"]
[Trump "D"]
[Attacker "1"]
[Date "2026-12-25"]
[Seats "human normal"]
[Shuffle "durak-deal-1"]
[Commitment "e4c9047872d2922aa4713ef5e5f27fa5161862b0fa25d976e41cb0416de3b5cd"]
[Secret "53b2ad12e97fbc4beba8cb94ef8e7364a149344eaa3c28ec007b44686da7a7be"]
[Entropy "ab,"]

1. 1:10C 1:10S 1:done 0:10C/7D 0:10S/10D 1:done
2. 0:6H 0:6S 0:done 1:6H/9H 1:6S/JS 0:done
3. 1:8S 1:done 0:8S/9D 1:9C 1:done 0:take 1:done
4. 1:7S 1:done 0:7S/8S 1:done
5. 0:7C 0:done 1:7C/JC 0:done
6. 1:JH 1:done 0:JH/9D 1:done
7. 0:8H 0:done 1:transfer:8D 1:done 0:8H/10H 0:take 1:done
8. 1:7H 1:done 0:7H/8D 1:done
9. 0:8H 0:done 1:8H/QH 0:done
10. 1:QC 1:done 0:QC/KC 1:KS 1:done 0:KS/AS 1:done
11. 0:8C 0:done 1:8C/AC 0:AH 0:done 1:AH/6D 0:done
12. 1:QD 1:done 0:transfer:QS 0:done 1:QD/KD 1:QS/AD 0:KH 1:take
13. 0:9C 0:9S 0:done 1:9C/QD 1:9S/QS 0:done
14. 1:6C 1:done 0:6C/JD 1:done
15. 0:10H 1:10H/KH
');
INSERT INTO "games" VALUES('9ve2zaxih4uq7f2e','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false}, "preset": "duel", "game_id": "9ve2zaxih4uq7f2e", "time": "2026-12-25T10:29:42Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human"}, {"name": "Bob \"B\"", "kind": "human"}], "moves": 64, "outcome": {"losers": [1], "reason": "cards", "epaulettes": [], "resigned": null}, "helped": false, "imported": false}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Bob \"B\""]
[Result "durak 1"]
[Hand0 "8D 6C AH 8C 8H JD"]
[Hand1 "KS QC 7D JC AS KH"]
[Stock "9H 9C 9S 10D 6S 7C QH KC KD 6H JH 10C 7S QS 6D AD 7H AC 10H 10S 8S QD JS 9D"]
[Trump "D"]
[Attacker "1"]
[Date "2026-12-25"]
[Seats "human human"]
[Shuffle "durak-deal-1"]
[Commitment "b01017f56f7cbeb9634e303774c8b15d7b52e495f05c9fdffbae575df9133386"]
[Secret "43c208590454b80b9feead8f255111d5cc3e0046e648c75a45b8f7b48ac7e742"]
[Entropy "ab,abab"]

1. 1:7D 0:7D/8D 1:done
2. 0:6C 1:6C/JC 0:JD 1:take 0:done
3. 0:8C 1:8C/JC 0:8H 1:8H/9H 0:9C 1:9C/JD 0:9S 1:9S/KS 0:done
4. 1:6C 0:6C/7C 1:6H 0:6H/10D 1:done
5. 0:6S 1:6S/KD 0:KC 1:take 0:done
6. 0:6D 1:6D/KD 0:done
7. 1:6S 0:6S/7S 1:done
8. 0:7H 1:7H/JH 0:done
9. 1:10C 0:10C/AC 1:10S 0:10S/QS 1:QC 0:QC/AD 1:AS 0:take 1:done
10. 1:8S 0:8S/10S 1:done
11. 0:10C 1:10C/9D 0:10H 1:10H/QD 0:QC 1:QC/KC 0:QH 1:QH/KH 0:QS 1:take
12. 0:AC 1:AC/9D 0:AD 1:take 0:AH 0:AS
');
INSERT INTO "games" VALUES('5ia4z949tet85n6a','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false}, "preset": "duel", "game_id": "5ia4z949tet85n6a", "time": "2026-12-25T10:29:43Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human"}, {"name": "Bob \"B\"", "kind": "human"}], "moves": 0, "outcome": {"losers": [1], "reason": "resigned", "epaulettes": [1], "resigned": 1}, "helped": false, "imported": false}','[Format "1"]
[Rules "duel"]
[Name0 "Аня"]
[Name1 "Bob \"B\""]
[Result "durak 1"]
[Hand0 "JC KH 8S 10S QH 8H"]
[Hand1 "6C 9C 7C 8D AD JD"]
[Stock "QC 7D 9D KC AC 10D QS 7H JS 10C AH 6H 8C 9S AS 10H KD JH 6D 6S KS QD 9H 7S"]
[Trump "S"]
[Attacker "0"]
[Date "2026-12-25"]
[Seats "human human"]
[Shuffle "durak-deal-1"]
[Commitment "32dab05d9417562a4690779a30ff4551c5376545edf06ff91faa42e6df545143"]
[Secret "4c1cf71feacafe6be7874891fd7aaaaceae484675b9118322dbbd58c6f416182"]
[Entropy "ab,abab"]

1:resign
');
INSERT INTO "games" VALUES('zm27n8igcpiqv7zz','{"rules": {"players": 3, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false}, "preset": null, "game_id": "zm27n8igcpiqv7zz", "time": "2026-12-25T10:29:44Z", "seats": [{"name": "\u0410\u043d\u044f", "kind": "human"}, {"name": "Bob \"B\"", "kind": "human"}, {"name": "Random", "kind": "random"}], "moves": 129, "outcome": {"losers": [2], "reason": "cards", "epaulettes": [2], "resigned": null}, "helped": false, "imported": false}','[Format "1"]
[Rules "players=3"]
[Name0 "Аня"]
[Name1 "Bob \"B\""]
[Name2 "Random"]
[Result "durak 2"]
[Hand0 "KS JC JS 8D 8C AC"]
[Hand1 "KD AD JD KC 7D 9D"]
[Hand2 "7H QH 7C QS 10S 6C"]
[Stock "6S 9H AH 7S 8H AS 10D 9S JH 9C 10H QC 6D 6H QD 8S KH 10C"]
[Trump "C"]
[Attacker "2"]
[Date "2026-12-25"]
[Seats "human human random"]
[Shuffle "durak-deal-1"]
[Commitment "8f3c6c81b00eca38b67beb68fc3564c86153601596abe2bcb5dc71e6273798fa"]
[Secret "713be6a99424f023eba19e65fcbe32d007c377576bf36ca62dade448d2a1e266"]
[Entropy "ab,abab,"]

1. 2:QH 0:QH/8C 2:done 1:done
2. 0:8D 1:8D/9D 0:9H 1:take 0:done 2:done
3. 2:7C 0:7C/JC 2:done 1:7D 0:7D/AC 2:done 1:JD 0:take 2:7H 2:done 1:done
4. 1:9D 2:9D/6C 1:9H 2:take 1:done 0:done
5. 0:7C 1:7C/KC 0:7D 1:7D/8D 0:7H 1:take 0:7S 0:KS 0:done 2:done
6. 2:QS 0:QS/JC 2:done 1:done
7. 0:9C 1:9C/KC 0:done 2:done
8. 1:7D 2:take 1:7H 1:7S 1:done 0:done
9. 0:10H 1:10H/7C 0:done 2:done
10. 1:8D 2:8D/9D 1:9S 2:9S/10S 1:10D 2:10D/6C 1:done 0:done
11. 2:9H 0:9H/JH 2:done 1:done
12. 0:8S 1:8S/KS 0:done 2:done
13. 1:6D 2:take 1:6H 1:done 0:done
14. 0:JD 1:JD/QD 0:JS 1:JS/10C 0:QC 1:take 0:done 2:done
15. 2:AS 0:AS/AC 2:done 1:AD 0:take 2:done 1:done
16. 1:JD 2:take 1:JS 1:done 0:done
17. 0:KH 1:KH/10C 0:done 2:done
18. 1:QD 2:take 1:QC 1:done 0:done
19. 0:AC 1:take
20. 2:7S 0:7S/AS 2:7D 0:7D/AD 2:done 1:AC 0:take
21. 1:KD 2:KD/QC 0:done
22. 2:8H 0:8H/AC 2:done
23. 0:7D 2:7D/QD 0:7S 2:take 0:done
24. 0:AD 2:take 0:AH 0:AS
');
INSERT INTO "games" VALUES('9uxju2ib7j9js5mv','{"rules": {"players": 2, "deck": 36, "pace": "one", "first_limit": "first-attack", "throwers": "all", "transfer": "no", "teams": false}, "preset": "duel", "game_id": "9uxju2ib7j9js5mv", "time": "2026-12-25T10:29:44Z", "seats": [{"name": "", "kind": "human"}, {"name": "", "kind": "human"}], "moves": 20, "outcome": null, "helped": false, "imported": true}','[Format "1"]
[Rules "duel"]
[Result "unfinished"]
[Hand0 "9S QH KH KC 10D AS"]
[Hand1 "6H JC JH KS 6C 7C"]
[Stock "9H 7S KD 8S 10C 9C 9D AD 10H 6D QC 7H 10S 8C 8D QS JD QD AC 8H JS AH 7D 6S"]
[Trump "S"]
[Attacker "0"]

1. 0:9S 1:9S/KS 0:KC 1:take 0:KH 0:done
2. 0:10D 1:take 0:done
3. 0:KD 1:KD/9S 0:9H 1:take 0:done
4. 0:AS 1:take 0:done
5. 0:10C 1:10C/KC 0:done
*
');
CREATE TABLE history (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL,
        seat INTEGER NOT NULL, result TEXT NOT NULL, level TEXT NOT NULL,
        preset TEXT, helped INTEGER NOT NULL, imported INTEGER NOT NULL,
        UNIQUE (game, seat)
    );
INSERT INTO "history" VALUES(1,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','ih9w75fhxvmhzurh',0,'win','normal','transfer',0,0);
INSERT INTO "history" VALUES(2,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','9ve2zaxih4uq7f2e',0,'win','human','duel',0,0);
INSERT INTO "history" VALUES(3,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','9ve2zaxih4uq7f2e',1,'loss','human','duel',0,0);
INSERT INTO "history" VALUES(4,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','5ia4z949tet85n6a',0,'win','human','duel',0,0);
INSERT INTO "history" VALUES(5,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','5ia4z949tet85n6a',1,'loss','human','duel',0,0);
INSERT INTO "history" VALUES(6,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','zm27n8igcpiqv7zz',0,'win','human',NULL,0,0);
INSERT INTO "history" VALUES(7,'bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','zm27n8igcpiqv7zz',1,'loss','human',NULL,0,0);
INSERT INTO "history" VALUES(8,'3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','9uxju2ib7j9js5mv',0,'unfinished','human','duel',0,1);
CREATE TABLE tables (id TEXT PRIMARY KEY, document TEXT NOT NULL);
INSERT INTO "tables" VALUES('uqvv8cyaiz7tg3bh','{"id":"uqvv8cyaiz7tg3bh","clock":600,"host":0,"ply":0,"number":0,"draws":0,"next_secret":"8fe684727741bbdaecd8b062a9d950c164459ec847fe1c6c8ec379d745b6e82e","deal":"","game_id":"","helped":false,"aid":false,"format":1,"rules":{"players":4,"deck":36,"pace":"several","first_limit":"first-defence","throwers":"all","transfer":"no","teams":true},"seats":[{"kind":"human","name":"Аня","token":"74eb881b3a2463216cf9dc0f4bd75e1eb601e56921158f07c765f2fb25d6cdc0","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","entropy":"ab","ready":true,"resigned":false,"losses":0},{"kind":"human","name":"","token":null,"player":null,"entropy":"","ready":false,"resigned":false,"losses":0},{"kind":"human","name":"","token":null,"player":null,"entropy":"","ready":false,"resigned":false,"losses":0},{"kind":"human","name":"","token":null,"player":null,"entropy":"","ready":false,"resigned":false,"losses":0}],"proof":null,"choices":[],"moves":"","resigned":null}');
INSERT INTO "tables" VALUES('9j6a3rhhudrkr388','{"id":"9j6a3rhhudrkr388","clock":null,"host":0,"ply":91,"number":2,"draws":0,"next_secret":"896fa153d39b8ae231dfc1ce21163809a83ae3fb1e3c9210a31b30edbef55f5c","deal":"[Format \"1\"]\n[Rules \"transfer\"]\n[Result \"unfinished\"]\n[Hand0 \"QC 9D JD 7H 6D KD\"]\n[Hand1 \"KC 8S AD AC 10S 9C\"]\n[Stock \"10C 7S 8D 7C 6S QS JH 9S QH KS 6H 6C JS 10H KH 10D 9H AH 7D 8H AS QD JC 8C\"]\n[Trump \"C\"]\n[Attacker \"1\"]\n\n*\n","game_id":"8kwsvxyw5mtthuz7","helped":true,"aid":true,"format":1,"rules":{"players":2,"deck":36,"pace":"several","first_limit":"first-attack","throwers":"all","transfer":"play","teams":false},"seats":[{"kind":"human","name":"Аня","token":"c9418bed7bbd5ae0baf26d2401cc3fce09df3b943f238d4ca85beb6cc48b77ee","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","entropy":"","ready":false,"resigned":false,"losses":0},{"kind":"normal","name":"Normal","token":null,"player":null,"entropy":"","ready":false,"resigned":false,"losses":1}],"proof":["d7cc9776bbb44e5b12f742167b2b63078745f24079b48cd9427242c650db9b07","082274c7dce3ce2229a141d41995a9eb9e830cd6a686f5b351ac7590d9f86bcf",["c0",""]],"choices":[2,4],"moves":"8S done 8S/QC done 6D done 6D/AD done 10S done","resigned":null}');
INSERT INTO "tables" VALUES('hsnuiybwqkb5qpjr','{"id":"hsnuiybwqkb5qpjr","clock":null,"host":0,"ply":64,"number":1,"draws":0,"next_secret":"4b123f14becff2992f53993ad5e0c60ca967cf383db49ab1ccb07445ff07c128","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"8D 6C AH 8C 8H JD\"]\n[Hand1 \"KS QC 7D JC AS KH\"]\n[Stock \"9H 9C 9S 10D 6S 7C QH KC KD 6H JH 10C 7S QS 6D AD 7H AC 10H 10S 8S QD JS 9D\"]\n[Trump \"D\"]\n[Attacker \"1\"]\n\n*\n","game_id":"9ve2zaxih4uq7f2e","helped":false,"aid":false,"format":1,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false},"seats":[{"kind":"human","name":"Аня","token":"0a3f4d0d7ee7104bbd1e71a73b1283753a42866444a42a6843bf3409bae98364","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","entropy":"d0","ready":true,"resigned":false,"losses":0},{"kind":"human","name":"Bob \"B\"","token":"67628fe6d3753fa6b33d40ecc37924b1f0e377e7c8c7e59c2e27f8a022d70a80","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","entropy":"","ready":false,"resigned":false,"losses":1}],"proof":["b01017f56f7cbeb9634e303774c8b15d7b52e495f05c9fdffbae575df9133386","43c208590454b80b9feead8f255111d5cc3e0046e648c75a45b8f7b48ac7e742",["ab","abab"]],"choices":[],"moves":"7D 7D/8D done 6C 6C/JC JD take done 8C 8C/JC 8H 8H/9H 9C 9C/JD 9S 9S/KS done 6C 6C/7C 6H 6H/10D done 6S 6S/KD KC take done 6D 6D/KD done 6S 6S/7S done 7H 7H/JH done 10C 10C/AC 10S 10S/QS QC QC/AD AS take done 8S 8S/10S done 10C 10C/9D 10H 10H/QD QC QC/KC QH QH/KH QS take AC AC/9D AD take AH AS","resigned":null}');
INSERT INTO "tables" VALUES('x3w6mgbxevai9sg9','{"id":"x3w6mgbxevai9sg9","clock":null,"host":0,"ply":1,"number":1,"draws":0,"next_secret":"2a84b016d9b711a11bbc6a8dd96ba22e1efc4cf6a491aa70fc96ce5db9bc416c","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"JC KH 8S 10S QH 8H\"]\n[Hand1 \"6C 9C 7C 8D AD JD\"]\n[Stock \"QC 7D 9D KC AC 10D QS 7H JS 10C AH 6H 8C 9S AS 10H KD JH 6D 6S KS QD 9H 7S\"]\n[Trump \"S\"]\n[Attacker \"0\"]\n\n*\n","game_id":"5ia4z949tet85n6a","helped":false,"aid":false,"format":1,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false},"seats":[{"kind":"human","name":"Аня","token":"4c2b91f33e93fc2554bf5e55a85bb4df9a82d763f60cfd5345ed4fdec71959f9","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","entropy":"","ready":false,"resigned":false,"losses":0},{"kind":"human","name":"Bob \"B\"","token":"a3f2f52096cf7e14ebb3d0ea0b219220359d4f063be4d0939775fa353b2181fb","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","entropy":"","ready":false,"resigned":false,"losses":1}],"proof":["32dab05d9417562a4690779a30ff4551c5376545edf06ff91faa42e6df545143","4c1cf71feacafe6be7874891fd7aaaaceae484675b9118322dbbd58c6f416182",["ab","abab"]],"choices":[],"moves":"","resigned":1}');
INSERT INTO "tables" VALUES('sxqdj5yggdntkerb','{"id":"sxqdj5yggdntkerb","clock":null,"host":0,"ply":2,"number":1,"draws":0,"next_secret":"e1d5c20be50eca517da0293b15ac1b501ba2137bc59c77f23786bff86a44e6fd","deal":"[Format \"1\"]\n[Rules \"players=3\"]\n[Result \"unfinished\"]\n[Hand0 \"JS 6C 9D KC 6H 8S\"]\n[Hand1 \"8C AD 9S 10C KD 6D\"]\n[Hand2 \"AS JD 7S 7H 9H AC\"]\n[Stock \"JH QS 7C 10S KH KS JC AH 10D 8D QC 7D QD 9C 8H QH 6S 10H\"]\n[Trump \"H\"]\n[Attacker \"0\"]\n\n*\n","game_id":"n3jevfsimkxa2rw5","helped":false,"aid":false,"format":1,"rules":{"players":3,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false},"seats":[{"kind":"human","name":"Аня","token":"1f3c0721c42ae5d0ace12ef9aea7aa512386855e4d587d3f56e1ca6f701955e1","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","entropy":"","ready":false,"resigned":false,"losses":0},{"kind":"human","name":"Bob \"B\"","token":"ec02b95f5a64d5f24cc859d1d8a1754a1f9fe527511b6b6e2fcc71e4f6f34422","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","entropy":"","ready":false,"resigned":true,"losses":0},{"kind":"easy","name":"Easy","token":null,"player":null,"entropy":"","ready":false,"resigned":false,"losses":0}],"proof":["47921a369e80ebf3e5d29f1ccbd193852ba430bb4cba123b7f577a3804392361","0ac2a821f995fd73befebcff288f72e71d0304593b26e8a8422d50ef3dba8c70",["ab","abab",""]],"choices":[],"moves":"6C 6C/8C","resigned":null}');
INSERT INTO "tables" VALUES('p68fzj4dbeq5gi3q','{"id":"p68fzj4dbeq5gi3q","clock":null,"host":0,"ply":129,"number":1,"draws":0,"next_secret":"5f32392b19c820de700d09b5d0c9e0f4f526a600b9f7044b8a45f9194d4de08e","deal":"[Format \"1\"]\n[Rules \"players=3\"]\n[Result \"unfinished\"]\n[Hand0 \"KS JC JS 8D 8C AC\"]\n[Hand1 \"KD AD JD KC 7D 9D\"]\n[Hand2 \"7H QH 7C QS 10S 6C\"]\n[Stock \"6S 9H AH 7S 8H AS 10D 9S JH 9C 10H QC 6D 6H QD 8S KH 10C\"]\n[Trump \"C\"]\n[Attacker \"2\"]\n\n*\n","game_id":"zm27n8igcpiqv7zz","helped":false,"aid":false,"format":1,"rules":{"players":3,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false},"seats":[{"kind":"human","name":"Аня","token":"15ed0a2826861bf59ae92fed460e1454bc28124325c69ca768296f8c3637ef4b","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","entropy":"","ready":false,"resigned":false,"losses":0},{"kind":"human","name":"Bob \"B\"","token":"d45391d3b86a15b9e7c010bf6bc9a6d3939a678e3d7b58faaecb06e7d3766655","player":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","entropy":"","ready":false,"resigned":true,"losses":1},{"kind":"random","name":"Random","token":null,"player":null,"entropy":"","ready":false,"resigned":false,"losses":1}],"proof":["8f3c6c81b00eca38b67beb68fc3564c86153601596abe2bcb5dc71e6273798fa","713be6a99424f023eba19e65fcbe32d007c377576bf36ca62dade448d2a1e266",["ab","abab",""]],"choices":[],"moves":"QH QH/8C done done 8D 8D/9D 9H take done done 7C 7C/JC done 7D 7D/AC done JD take 7H done done 9D 9D/6C 9H take done done 7C 7C/KC 7D 7D/8D 7H take 7S KS done done QS QS/JC done done 9C 9C/KC done done 7D take 7H 7S done done 10H 10H/7C done done 8D 8D/9D 9S 9S/10S 10D 10D/6C done done 9H 9H/JH done done 8S 8S/KS done done 6D take 6H done done JD JD/QD JS JS/10C QC take done done AS AS/AC done AD take done done JD take JS done done KH KH/10C done done QD take QC done done AC take 7S 7S/AS 7D 7D/AD done AC take KD KD/QC done 8H 8H/AC done 7D 7D/QD 7S take done AD take AH AS","resigned":null}');
INSERT INTO "tables" VALUES('378i47bagwvtvt68','{"id":"378i47bagwvtvt68","clock":null,"host":0,"ply":1,"number":1,"draws":0,"next_secret":"b1a11f7fac07686d3c29f6110fe4168d8ef84ee07769442ad62204d07049d769","deal":"[Format \"1\"]\n[Rules \"duel\"]\n[Result \"unfinished\"]\n[Hand0 \"8D 6C AH 8C 8H JD\"]\n[Hand1 \"KS QC 7D JC AS KH\"]\n[Stock \"9H 9C 9S 10D 6S 7C QH KC KD 6H JH 10C 7S QS 6D AD 7H AC 10H 10S 8S QD JS 9D\"]\n[Trump \"D\"]\n[Attacker \"1\"]\n\n*\n","game_id":"6x6fmhvjhjy9jmzw","helped":true,"aid":false,"format":1,"rules":{"players":2,"deck":36,"pace":"one","first_limit":"first-attack","throwers":"all","transfer":"no","teams":false},"seats":[{"kind":"human","name":"Аня","token":"cccf20f72aab3bc87160df5dd5fc0dfc8d98a96374982248e01138f2bd3118cc","player":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","entropy":"","ready":false,"resigned":false,"losses":0},{"kind":"easy","name":"Easy","token":null,"player":null,"entropy":"","ready":false,"resigned":false,"losses":0}],"proof":null,"choices":[],"moves":"7D 7D/8D done 6C 6C/JC JD take done 8C 8C/JC","resigned":null}');
CREATE INDEX history_by_player ON history (player, number);
COMMIT;
PRAGMA user_version = 1;
