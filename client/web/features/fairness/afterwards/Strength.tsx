/** Were my cards bad? The reader's hands against what chance deals, in one match and in all. */

import { request } from "../../../net/connection.ts";
import type { MatchSummary, Strength as Hands } from "../../../protocol/replies.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { gameInfo } from "../../../net/offered.ts";
import { capital, counted } from "../../../words/english.ts";
import { Part } from "./Sections.tsx";

/** With more than this, a bar for each hand would fill the screen. */
const MOST_BARS = 10;

interface Bar {
  label: string;
  value: number;
  /** Where chance would put the bar's end. */
  mark: number;
  shown: string;
  /** For a screen reader, in place of the picture. */
  said: string;
}

function Bars({ bars, full, caption }: { bars: Bar[]; full: number; caption: string }) {
  const share = (value: number) => `${100 * value / full}%`;
  return (
    <figure class="stack">
      <ul class="bars">
        {bars.map(({ label, value, mark, shown, said }) => (
          <li key={label}>
            <span>{label}</span>
            <i style={{ "--value": share(value), "--mark": share(mark) }} />
            <b aria-hidden="true">{shown}</b>
            <span class="sr-only">{said}</span>
          </li>
        ))}
      </ul>
      <figcaption class="muted">{caption}</figcaption>
    </figure>
  );
}

function EachHand({ hands: { each, game } }: { hands: Hands }) {
  const bars = each.map(({ round, points, beats }) => ({
    label: `${capital(gameInfo(game).round_word)} ${round}`,
    value: beats,
    mark: 50,
    shown: beats ? `${beats}%` : "<1%",
    said: `strength ${points}, better than ${beats}% of hands`,
  }));
  const caption = "The share of all possible hands that yours beats. The line is an average hand.";
  return <Bars bars={bars} full={100} caption={caption} />;
}

function Spread({ hands: { bands } }: { hands: Hands }) {
  const bars = bands.map(({ label, hands, expected }) => ({
    label,
    value: hands,
    mark: expected,
    shown: `${hands}`,
    said: `${counted(hands, "hand")}, where chance gives ${expected}`,
  }));
  const full = 1.1 * Math.max(...bars.flatMap(({ value, mark }) => [value, mark]));
  const caption = "How many of your hands were of each kind. The lines are what chance gives.";
  return <Bars bars={bars} full={full} caption={caption} />;
}

function Luck({ title, hands }: { title: string; hands: Hands }) {
  const { each, reading, average, usual: [least, most] } = hands;
  const isShort = each.length > 0 && each.length <= MOST_BARS;
  return (
    <section class="stack" aria-label={title}>
      <h3>{title}</h3>
      <p>{reading}</p>
      {hands.hands > 0 && (isShort ? <EachHand hands={hands} /> : <Spread hands={hands} />)}
      {hands.hands > 1 && (
        <small class="muted">
          On average yours beat {average}% of hands. Over {hands.hands} deals, anything from{" "}
          {least}% to {most}% is ordinary luck.
        </small>
      )}
    </section>
  );
}

/** The total leaves practice out, so having as many hands does not make them the same ones. */
const figuresOf = ({ hands, average, bands }: Hands) => JSON.stringify([hands, average, bands]);

function InThisMatch({ hands, played }: { hands: Hands | null | undefined; played: boolean }) {
  if (!hands) return <p>Finish this Daily to see.</p>;
  if (!played && !hands.hands) return <p>You did not play in this match.</p>;
  return <Luck title="In this match" hands={hands} />;
}

export function Strength({ match, played }: { match: MatchSummary; played: boolean }) {
  const { id, game, rounds, locked } = match;
  const { value: [here, overall] = [], error } = useAnswer(() =>
    Promise.all([
      locked ? null : request("get_strength", { match: id }),
      request("get_overall_strength", { game }),
    ]), [id, rounds, locked]);
  return (
    <Part title="Were my cards bad?">
      {!overall ? <p class="muted">{error ?? "Counting…"}</p> : (
        <>
          <InThisMatch hands={here} played={played} />
          {overall.hands > 0 && (
            <>
              {(!here || figuresOf(here) !== figuresOf(overall)) && (
                <Luck title={`In all your ${gameInfo(game).title} matches`} hands={overall} />
              )}
              <small class="muted">
                The host measures each hand as it was dealt. {(here ?? overall).measure}
              </small>
            </>
          )}
        </>
      )}
    </Part>
  );
}
