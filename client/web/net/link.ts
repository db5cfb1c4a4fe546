/** One WebSocket, from the host's greeting to its close. */

import { decode } from "@msgpack/msgpack";
import { joined, random, unhex } from "../protocol/bytes.ts";
import { Channel } from "../protocol/frames.ts";
import { Initiator } from "../protocol/noise.ts";
import { type Greeting, keyId, type Pass, prologue } from "../protocol/opening.ts";
import { patched } from "../protocol/patch.ts";
import { Refused } from "../protocol/refused.ts";
import type { Fields, Kind, Reply } from "../protocol/kinds.ts";
import type { Screen } from "../protocol/screen.ts";

export const SOCKET_URL = `${location.origin.replace("http", "ws")}/ws`;
/** In place of a close code, when this end closed the link. */
export const GIVEN_UP = 0;
export const OFFLINE = new Refused("offline");

interface Question {
  kind: Kind;
  resolve(reply: unknown): void;
  reject(error: Refused): void;
}

export class Link {
  screen: Screen | null = null;
  handshakeHash: Uint8Array = new Uint8Array();
  /** Set by every frame, for the heartbeat to clear. */
  heard = false;
  onScreen = (_screen: Screen) => {};
  /** Gives true once the socket is open, or false if it fails first. */
  readonly opened: Promise<boolean>;
  /** Gives the close code. */
  readonly closed: Promise<number>;

  private readonly socket = new WebSocket(SOCKET_URL);
  private readonly questions = new Map<number, Question>();
  private lastId = 0;
  private channel: Channel | null = null;
  private onFrame = (_frame: Uint8Array) => {};
  private onClose = (_code: number) => {};

  constructor() {
    this.closed = new Promise((resolve) => this.onClose = resolve);
    this.opened = new Promise((resolve) => {
      this.socket.onopen = () => resolve(true);
      this.closed.then(() => resolve(false));
    });
    this.socket.binaryType = "arraybuffer";
    this.socket.onclose = (event) => this.close(event.code);
    this.socket.onmessage = (event) => {
      this.heard = true;
      this.onFrame(new Uint8Array(event.data));
    };
  }

  /** A dead socket takes minutes to close, so nothing waits for it to. */
  close(code = GIVEN_UP): void {
    this.socket.onclose = this.socket.onmessage = this.channel = null;
    this.socket.close();
    this.onClose(code);
    for (const question of this.questions.values()) question.reject(OFFLINE);
    this.questions.clear();
  }

  private nextFrame(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      this.onFrame = resolve;
      this.closed.then(() => reject(OFFLINE));
    });
  }

  async greeting(): Promise<Greeting> {
    return decode(await this.nextFrame()) as Greeting;
  }

  async shakeHands(hostKey: Uint8Array, pass: Pass | null): Promise<void> {
    const psk = pass && unhex(pass.psk);
    const noise = new Initiator(prologue(psk), hostKey, psk, random());
    this.socket.send(joined(keyId(psk), noise.write()));
    noise.read(await this.nextFrame());
    this.handshakeHash = noise.hash;
    this.channel = new Channel(...noise.split());
    this.onFrame = (frame) => this.receive(frame);
  }

  private receive(frame: Uint8Array): void {
    let message;
    try {
      message = this.channel!.open(frame);
    } catch {
      return this.close();
    }
    if (message?.patch !== undefined) {
      this.screen = patched(this.screen!, message.patch);
      this.onScreen(this.screen);
    } else if (message?.reply !== undefined) {
      const question = this.questions.get(message.reply);
      this.questions.delete(message.reply);
      if (!message.error) return question?.resolve(message.ok);
      const { code, fact, text } = message.error;
      Refused.wording.ready().then(() => question?.reject(new Refused(code, fact, text)));
    }
  }

  ask<K extends Kind>(kind: K, ...[fields]: Fields<K>): Promise<Reply<K>> {
    return new Promise((resolve, reject) => {
      if (!this.channel) throw OFFLINE;
      const id = ++this.lastId;
      this.socket.send(this.channel.seal({ do: kind, id, ...fields }) as Uint8Array<ArrayBuffer>);
      this.questions.set(id, { kind, resolve: resolve as Question["resolve"], reject });
    });
  }

  /** Whether the host has yet to answer a request of a matching kind. */
  awaits(kinds: RegExp): boolean {
    return [...this.questions.values()].some((question) => kinds.test(question.kind));
  }
}
