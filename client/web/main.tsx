import { render } from "preact";
import { monitorDeals } from "./fairness/monitor.ts";
import { start } from "./net/connection.ts";
import { App } from "./shell/App.tsx";
import { guardTaps } from "./ui/taps.ts";

guardTaps();
monitorDeals();
start();
render(<App />, document.getElementById("app")!);
