import { render } from "preact";
import { monitorDeals } from "./fairness/monitor.ts";
import { start } from "./net/connection.ts";
import { settle } from "./net/local-name.ts";
import { resumeMove } from "./net/moves.ts";
import { App } from "./shell/App.tsx";
import { attempt } from "./shell/asking.ts";
import { guardTaps } from "./ui/taps.ts";

// too-old.js has taken this away if the browser cannot run the page.
const root = document.getElementById("app");
if (root) {
  guardTaps();
  monitorDeals();
  settle().then(start);
  attempt(resumeMove());
  render(<App />, root);
}
