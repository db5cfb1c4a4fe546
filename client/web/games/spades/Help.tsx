import { Question } from "../../table/Question.tsx";
import { counted, figure } from "../../words.ts";
import type { Options } from "./view.ts";

export function Help({ options }: { options: Options }) {
  const { rounds, target, floor, min_contract: least } = options;
  return (
    <>
      <p>
        You and the partner opposite bid how many tricks you will take, and then try to take them.
        {" "}
        {rounds
          ? `The higher total after ${counted(rounds, "hand")} wins.`
          : `The first side to ${target} wins.`}
        {!rounds && floor !== null && ` A side that falls to ${figure(floor)} ends the match.`}
      </p>
      <h3>A hand</h3>
      <ul>
        <li>Bid once: 1 to 13 tricks, or nil for none. Partners’ bids add up to their contract.</li>
        {least > 0 && <li>A contract under {least} is raised to {least}, unless both bid nil.</li>}
        {options.blind_nil && <li>Cards come face down. Look at them, or bid blind nil unseen.</li>}
        <li>Follow the suit led if you can. Otherwise play anything.</li>
        <li>
          The highest spade wins the trick, or else the highest of the suit led. Aces are high.
        </li>
        <li>
          {options.lead_spades_any_time
            ? "Spades may be led at any time."
            : "Spades may be led once one has been played on another suit, or if you hold nothing else."}
        </li>
      </ul>
      <h3>The score</h3>
      <ul>
        <li>A contract scores 10 a trick if it is made, and loses as much if it is missed.</li>
        <li>
          Each extra trick is a bag, worth 1.{options.bag_penalty && " Every tenth bag costs 100."}
        </li>
        <li>Nil wins or loses 100{options.blind_nil && ", and blind nil 200"}.</li>
      </ul>
      <h3>Advice</h3>
      <p>
        Count your aces, your guarded kings, and each spade after your third. Bid nil only with a
        few low spades. When your partner bids nil, play high to cover them.
      </p>
      <Question asked="How do I play a card?">
        Tap it to raise it, then tap it again or press Play. Dimmed cards cannot be played.
      </Question>
      <Question asked="Do a failed nil’s tricks help the partner?">
        {options.failed_nil_helps
          ? "Yes, at this table they count toward the contract. The nil is still lost."
          : "No. They are bags, and the partner has to make the contract alone."}
      </Question>
      {options.bag_penalty && (
        <Question asked="Why did we lose 100 after making our bid?">
          Bags carry from hand to hand, and yours reached ten. Once the contract is safe, try to
          lose tricks.
        </Question>
      )}
    </>
  );
}
