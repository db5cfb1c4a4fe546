/** A few large numbers, each with its label. */
export function Figures({ of }: { of: Record<string, number | string> }) {
  return (
    <dl class="figures">
      {Object.entries(of).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
