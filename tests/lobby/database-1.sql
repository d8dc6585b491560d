-- A version 1 database. The seats' tokens are "first" and "second".
PRAGMA user_version = 1;
CREATE TABLE matches (id TEXT PRIMARY KEY, room TEXT NOT NULL);
INSERT INTO matches VALUES ('match', '{"record":{"format":1,"preset":"draw-61","seats":2,"seed":"fixture","rounds":[{"moves":["2-0"]}],"players":[{"level":"human","name":"Ann"},{"level":"human","name":"Bo"}],"ai_seed":7},"revision":1,"ready":[],"keys":["a7937b64b8caa58f03721bb6bacf5c78cb235febe0e70b1b84cd99541461a08e","16367aacb67a4a017c8da8ab95682ccb390863780f7114dda0a0e0c55644c7c4"],"profiles":[{"name":"Ann","avatar":"sun"},{"name":"Bo","avatar":"cat"}],"forfeit":null,"ended":null}');
