// The peer: Node's socket.io with one round, which judges and stores nothing.
import { createServer } from "node:http";

import { Server } from "socket.io";

const round = { round_id: "empty", grid: "SENT/RTIA/EARS/PISE" };
const player = { player_id: "anyone", nickname: "anyone", token: "any" };

// Both /readyz and a sign-up are content with this answer.
const http = createServer((_request, response) => {
  response.setHeader("Content-Type", "application/json");
  response.end(JSON.stringify(player));
});

new Server(http).on("connection", (socket) => {
  socket.on("arena.join", (_payload, answer) => answer({ ok: true, round }));
  socket.on("word.submit", (_payload, answer) => answer({ ok: true, verdict: "not_a_word" }));
});
http.listen(Number(process.env.CHASSE_PORT), "127.0.0.1");
