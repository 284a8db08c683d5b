/// <reference lib="dom" />
/** The page's entry. A report carries its data with it; else it comes from the server. */

import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.body);
