// The server makes this module from its games.

import type { Menu } from "./types.js";

declare const menu: Menu;
export default menu;
