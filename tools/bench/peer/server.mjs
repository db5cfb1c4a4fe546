// Serves the peer on a free loopback port, in memory, and prints the port as JSON.
import process from "node:process";
import { createRequire } from "node:module";
import { spades } from "./spades.mjs";

process.env.NODE_ENV = "production";
const { Server } = createRequire(import.meta.url)("boardgame.io/server");

const server = Server({ games: [spades], origins: false });
const listen = server.app.listen;
// The library passes on a port and no address, which would listen on every network.
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
const { appServer } = await server.run(0);
console.log(JSON.stringify({ port: appServer.address().port }));
