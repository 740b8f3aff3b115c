// The server makes this module from the Fluent files.

import type { Part, Words } from "./types.js";

declare const messages: Record<keyof Words, Part[]>;
export default messages;
