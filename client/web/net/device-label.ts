// deno-lint-ignore-file page/bare-words -- Brands are the same in every language.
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
  ["TV", /Smart-?TV|Web0S|Android TV|GoogleTV|CrKey/i],
  ["iPhone", /iPhone/],
  ["iPad", /iPad/],
  ["Mac", /Macintosh/],
  ["Android", /Android/],
  ["Chrome OS", /CrOS/],
  ["Windows", /Windows/],
  ["Linux", /Linux/],
];

/** Such as "Safari · iPhone". It is stored and shown to the owner, so it is in no language. */
export function deviceLabel(agent = navigator.userAgent): string {
  const first = (signs: Signs) => signs.find(([, sign]) => sign.test(agent))?.[0];
  return [first(BROWSERS), first(DEVICES)].filter(Boolean).join(" · ");
}
