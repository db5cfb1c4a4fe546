import { deviceLabel } from "../../client/web/net/device-label.ts";

console.log(JSON.stringify(Deno.args.map((agent) => deviceLabel(agent))));
