import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { nameKey } from "../../../../i18n/fold";
import { readFileText } from "../../../../storage/transfer/decode";
import { Problem, useAttempt } from "../../../../storage/ui/attempt";
import { FileField } from "../../../../storage/ui/file-field";
import { causeText } from "../../../../storage/ui/problem-text";
import { Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { TextField } from "../../../../ui/fields";
import { FormPanel, Required } from "../../../../ui/form";
import { Notice } from "../../../../ui/layout";
import { takingLongPaste } from "../../../../ui/long-paste";
import { toggled } from "../../../../ui/toggled";
import { LONGEST_NAME } from "../../rules/format/fields";
import { characterName } from "../../words/names";
import { useReading, type Progress, type Reader } from "./reading";
import { Remarks } from "./remarks";
import { forgetLongText, sourceOf, textOf } from "./source";
import { t } from "./words";

const BLANK = {
  text: "",
  fileName: "",
  isLong: false,
  filter: "",
  chosen: [] as number[],
  answers: {} as Record<number, object>,
};
const MOST_LISTED = 50;

const LONGEST_QUOTE = 200;

const quote = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

interface Importing<Read, Answers> extends Progress<Read> {
  id: string;
  isAlone: boolean;
  /** The only one, or those that are switched on. */
  picked: { place: number; outline: Read }[];
  /** What the reader of the preview has said about each, by its place. */
  answers: Record<number, Answers>;
  answer: (place: number, given: Answers) => void;
}

/** Reads the text in a panel's draft. */
export function useImport<Read, Answers extends object>(id: string, read: Reader<Read>): Importing<Read, Answers> {
  const { value, set } = draftOf(id, BLANK);
  const progress = useReading(textOf(value), read);
  useEffect(() => () => forgetLongText(id), [id]);
  const outlines = progress.reading?.outlines ?? [];
  const isAlone = outlines.length === 1;
  const answers = value.answers as Record<number, Answers>;
  return {
    ...progress,
    id,
    isAlone,
    picked: (isAlone ? [0] : value.chosen).flatMap((place) => {
      const outline = outlines[place];
      return outline ? { place, outline } : [];
    }),
    answers,
    answer: (place, given) => set({ answers: { ...answers, [place]: { ...answers[place], ...given } } }),
  };
}

interface ImportFrameProps {
  importing: Omit<Importing<{ name: string }, unknown>, "answer">;
  title: string;
  /** The label of the field to paste in. Without one, the draft has been given its text. */
  paste?: string;
  footer: ComponentChildren;
  /** The previews of what is picked. */
  children: ComponentChildren;
}

/** What importing actors and vehicles have in common: the source, the progress, the refusals and the list to choose from. */
export function ImportFrame({ importing, title, paste, footer, children }: ImportFrameProps): JSX.Element {
  const { id, share, reading, error, isAlone, picked } = importing;
  const { value, set } = draftOf(id, BLANK);
  const { fileName, isLong, filter, chosen } = value;
  const text = textOf(value);
  const { run, problem } = useAttempt();
  const reasons = useMemo(() => [...new Set(reading?.refused.map((one) => causeText(one.problem)))], [reading]);
  const outlines = reading?.outlines ?? [];
  const take = (given: string, name?: string): void => set({ ...BLANK, ...sourceOf(given, name) });
  const openFile = (file: File): void => run(async () => take(await readFileText(file), file.name));
  const listed = [...outlines.entries()].filter(([, { name }]) => !filter || nameKey(name).includes(nameKey(filter)));

  return (
    <FormPanel id={id} title={title} footer={footer}>
      {paste && (
        <Required missing={!reading && (share === undefined ? t.nothing : t.reading)}>
          <div onPaste={takingLongPaste(take)}>
            <TextField
              label={paste}
              rows={3}
              placeholder={fileName || (isLong ? t.longText : "")}
              value={fileName ? "" : value.text}
              onChange={take}
            />
          </div>
          {!reading && <FileField label={t.file} onFile={openFile} />}
          {problem}
        </Required>
      )}
      {error !== undefined && <Problem error={error} />}
      {isLong && !text && <Notice tone="warning">{t.lost}</Notice>}
      {share !== undefined && (
        <label class="field import-progress">
          <span>{t.reading}</span>
          <progress value={share} />
        </label>
      )}
      <Remarks title={t.refused(reading?.refused.length ?? 0)} lines={reasons.slice(0, MOST_LISTED)} />
      <Remarks title={t.around} lines={reading?.around.slice(0, MOST_LISTED).map(quote) ?? []} />
      {outlines.length > MOST_LISTED && (
        <TextField label={t.find(outlines.length)} value={filter} onChange={(typed) => set({ filter: typed })} />
      )}
      {(outlines.length > 1 || (!paste && !isAlone)) && (
        <Required missing={picked.length === 0 && t.choose}>
          <div class="list">
            {listed.slice(0, MOST_LISTED).map(([place, outline]) => (
              <Switch
                key={place}
                label={characterName({ name: outline.name.slice(0, LONGEST_NAME) })}
                checked={chosen.includes(place)}
                onChange={(on) => set({ chosen: toggled(chosen, place, on) })}
              />
            ))}
          </div>
        </Required>
      )}
      {children}
    </FormPanel>
  );
}
