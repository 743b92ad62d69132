import type { JSX } from "preact";

interface ButtonProps {
  text: string;
  primary?: boolean;
  onTap: () => void;
}

export const Button = ({ text, primary, onTap }: ButtonProps): JSX.Element => (
  <button class={primary ? "button primary" : "button"} onClick={onTap}>
    {text}
  </button>
);
