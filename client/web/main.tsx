import { render } from "preact";
import { monitorDeals } from "./fairness/monitor.ts";
import { start } from "./net/connection.ts";
import { settle } from "./net/local-name.ts";
import { App } from "./shell/App.tsx";
import { guardTaps } from "./ui/taps.ts";

guardTaps();
monitorDeals();
settle().then(start);
render(<App />, document.getElementById("app")!);
