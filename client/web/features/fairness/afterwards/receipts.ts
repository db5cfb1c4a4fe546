/** Holding this device's receipts against a match's signed log. */

import type { Receipt } from "../../../net/receipts.ts";
import type { Log } from "./log.ts";

/** Without what this device keeps beside it. */
export const plain = ({ tag: _, ...receipt }: Receipt): Receipt => receipt;

/** `others` are of a match that had this one's number. A log that is `withheld` may go on. */
export function sortReceipts(receipts: Receipt[], log: Log, heads: string[], withheld: boolean) {
  const held = receipts.filter(({ version, head }) => heads[version] === head);
  const missing = receipts.filter((receipt) =>
    !held.includes(receipt) && !(withheld && receipt.version >= heads.length)
  );
  const isOwn = ({ tag }: Receipt) =>
    !tag || [log.opened.tag, log.opened.shared?.tag].includes(tag);
  return { held, lacking: missing.filter(isOwn), others: missing.filter((one) => !isOwn(one)) };
}
