// The tester as the site has it. All of this is loaded when a solution is first tested.

import { REFERENCES } from "./programs";
import { createRuntimes } from "./runtime";
import { Tester } from "./tester";

export const tester = new Tester(createRuntimes(), REFERENCES);
