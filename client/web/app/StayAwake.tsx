/** Keeps the screen from sleeping, for as long as it is rendered. */

import { useEffect, useRef } from "preact/hooks";
import { IS_WEBKIT } from "../net/browser.ts";
import { MP4, WEBM } from "./blank-clip.ts";

const REWIND_AT_SECONDS = 4;

/** A browser drops the hold when the page is hidden, and may refuse it until there is a tap. */
function keepTrying(hold: () => Promise<unknown>): () => void {
  const wanted = new AbortController();
  const attempt = () => document.hidden || hold().catch(() => {});
  for (const event of ["visibilitychange", "touchend", "click", "keydown"]) {
    addEventListener(event, attempt, { capture: true, signal: wanted.signal });
  }
  attempt();
  return () => wanted.abort();
}

function WakeLock() {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    const renewed = (held: WakeLockSentinel | null) =>
      held?.released === false ? held : navigator.wakeLock.request().catch(() => null);
    const stop = keepTrying(() => lock = lock.then(renewed));
    return () => {
      stop();
      lock.then((held) => held?.release());
    };
  }, []);
  return null;
}

/**
 * Browsers keep the screen on while a video plays. Firefox counts it only if it has a sound track.
 * WebKit also wants it unmuted, which takes a tap, and not looping, so it is rewound instead.
 */
function BlankVideo() {
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    // Where Safari can be asked, it leaves the guest's music playing.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = "ambient";
    const element = video.current!;
    return keepTrying(() => element.play());
  }, []);
  return (
    <video
      ref={video}
      class="stay-awake"
      aria-hidden="true"
      playsInline
      muted={!IS_WEBKIT}
      onTimeUpdate={({ currentTarget: clip }) => {
        if (clip.currentTime > REWIND_AT_SECONDS) clip.currentTime = 0;
      }}
      onEnded={({ currentTarget: clip }) => clip.play().catch(() => {})}
    >
      <source type='video/mp4; codecs="avc1.42C00A, mp4a.40.2"' src={MP4} />
      <source type="video/webm" src={WEBM} />
    </video>
  );
}

/** A page on plain HTTP has no wake lock. */
export function StayAwake() {
  return navigator.wakeLock ? <WakeLock /> : <BlankVideo />;
}
