export { request } from "./connection.ts";
export { move } from "./moves.ts";
export { downloadReceipts } from "./receipts.ts";
export { current, type State, useStore } from "./store.ts";
