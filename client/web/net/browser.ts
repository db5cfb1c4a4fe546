/** Which browser engine this is, for the few habits that no feature test can show. */

export const IS_CHROMIUM = /Chrome\//.test(navigator.userAgent);
/** Every browser on an iPhone is WebKit, and none of them says "Chrome/". */
export const IS_WEBKIT = navigator.userAgent.includes("AppleWebKit/") && !IS_CHROMIUM;
