/** A label only helps the owner tell devices apart, which is not worth a parser's 7 KB. */

type Signs = [name: string, sign: RegExp][];

// Each list is in order, since a browser or a system also names those that it imitates.
const BROWSERS: Signs = [
  ["Microsoft Edge", /Edg(A|iOS)?\//],
  ["Opera", /OP[RT]\//],
  ["Samsung Internet", /SamsungBrowser\//],
  ["Firefox", /Firefox\/|FxiOS\//],
  ["Chrome", /Chrome\/|CriOS\//],
  ["Safari", /Safari\//],
];
const DEVICES: Signs = [
  ["a television", /Smart-?TV|Web0S|Android TV|GoogleTV|CrKey/i],
  ["an iPhone", /iPhone/],
  ["an iPad", /iPad/],
  ["a Mac", /Macintosh/],
  ["Android", /Android/],
  ["Chrome OS", /CrOS/],
  ["Windows", /Windows/],
  ["Linux", /Linux/],
];

/** What the owner sees this device listed as, such as "Safari on an iPhone". */
export function deviceLabel(agent = navigator.userAgent): string {
  const first = (signs: Signs) => signs.find(([, sign]) => sign.test(agent))?.[0];
  return [first(BROWSERS) ?? "A browser", first(DEVICES)].filter(Boolean).join(" on ");
}
