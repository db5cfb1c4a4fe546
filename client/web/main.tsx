import { render } from "preact";
import { guardDeals } from "./fairness/watchdog.ts";
import { start } from "./net/connection.ts";
import { App } from "./shell/App.tsx";

guardDeals();
start();
render(<App />, document.getElementById("app")!);
