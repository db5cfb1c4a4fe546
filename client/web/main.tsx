import { render } from "preact";
import { monitorDeals } from "./fairness/monitor.ts";
import { start } from "./net/connection.ts";
import { App } from "./shell/App.tsx";

monitorDeals();
start();
render(<App />, document.getElementById("app")!);
