import { NightForm } from "../features/night/NightForm.tsx";
import { Stepper } from "../features/rules/OptionField.tsx";
import RulesPicker from "../features/rules/RulesPicker.tsx";

export default function Form({ onDone }: { onDone: () => void }) {
  return <NightForm onDone={onDone} Stepper={Stepper} RulesPicker={RulesPicker} />;
}
