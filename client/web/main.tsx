import { render } from "preact";
render(<p>Cardtable</p>, document.getElementById("app")!);
