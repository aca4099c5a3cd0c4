// Lets Node import the page's sources: TypeScript is compiled, and a style sheet is an empty module.

import { register } from "node:module";
import "tsx";

const SKIP_STYLES = `export const load = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context);`;

register(`data:text/javascript,${encodeURIComponent(SKIP_STYLES)}`);
