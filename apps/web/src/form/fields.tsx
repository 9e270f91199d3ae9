// The form's text fields and steppers, which mark themselves if they have the current error.
import { type ComponentProps, type VNode, createContext } from "preact";
import { useContext } from "preact/hooks";
import { words } from "../words";
import type { FieldError } from "./plan";

/** The error that the form shows, if any. */
export const VisibleError = createContext<FieldError | undefined>(undefined);

/** Returns the ARIA attributes of the control `id`. */
export function useValidity(id: string): { "aria-invalid"?: true; "aria-describedby"?: string } {
  const error = useContext(VisibleError);
  return error?.fieldId === id
    ? { "aria-invalid": true, "aria-describedby": `${error.section}-error` }
    : {};
}

interface TextFieldProps extends Pick<
  ComponentProps<"input">,
  "class" | "aria-label" | "placeholder" | "inputMode" | "onPaste" | "onBeforeInput"
> {
  id: string;
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ onChange, ...attributes }: TextFieldProps): VNode {
  return (
    <input
      autocomplete="off"
      {...attributes}
      {...useValidity(attributes.id)}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

interface StepperProps extends Pick<TextFieldProps, "id" | "class" | "value" | "onChange"> {
  label: string;
  /** The number in `value`, or 0 if it has none. */
  count: number;
  min: number;
}

export function Stepper({ label, count, min, ...field }: StepperProps): VNode {
  const w = words();
  const renderButton = (step: number, symbol: string, action: string): VNode => (
    <button
      type="button"
      data-quick
      aria-label={`${label}: ${action}`}
      onClick={() => field.onChange(String(Math.max(min, count + step)))}
    >
      {symbol}
    </button>
  );
  return (
    <div class="stepper">
      {renderButton(-1, "−", w.decrease)}
      <TextField {...field} aria-label={label} inputMode="numeric" />
      {renderButton(1, "+", w.increase)}
    </div>
  );
}
