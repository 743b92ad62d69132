import { Upload } from "lucide-preact";
import type { JSX } from "preact";
import "./storage.css";

/** It has no `accept`: the iOS picker would grey out `.json`, and chats rename files. */
export function FileField({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const pick = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Or choosing the same file again would do nothing.
    input.value = "";
  };
  return (
    <label class="button file-field">
      <Upload />
      {label}
      <input type="file" onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}
