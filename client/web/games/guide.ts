/** A game's How to play, as one table's options make it. What is false does not apply there. */

export type Lines = (string | false)[];

export interface Guide {
  aim: Lines;
  sections: ([heading: string, points: Lines] | false)[];
  advice: Lines;
  questions: ([asked: string, answer: string] | false)[];
}

export const paragraph = (...sentences: Lines) => sentences.filter(Boolean).join(" ");
