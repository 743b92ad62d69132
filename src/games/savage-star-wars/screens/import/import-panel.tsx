import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { nameKey } from "../../../../i18n/fold";
import { local } from "../../../../i18n/language";
import { readFileText } from "../../../../storage/transfer/decode";
import { Problem, useAttempt } from "../../../../storage/ui/attempt";
import { FileField } from "../../../../storage/ui/file-field";
import { causeText } from "../../../../storage/ui/problem-text";
import { OneOf, Switch } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Select, TextField } from "../../../../ui/fields";
import { ConfirmButton, FormPanel, Required } from "../../../../ui/form";
import { Notice } from "../../../../ui/layout";
import { takingLongPaste } from "../../../../ui/long-paste";
import { closePanel } from "../../../../ui/panels";
import { toggled } from "../../../../ui/toggled";
import { common } from "../../../../ui/words";
import { actorOf, type Imported, type Role } from "../../import/actor";
import type { Outline } from "../../import/outline";
import { setSpecialisation } from "../../rules/build/edits";
import { traitIssues } from "../../rules/build/issues";
import { SKILLS, specialisationsOf } from "../../rules/character/catalog";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { LONGEST_NAME } from "../../rules/format/fields";
import { characterName, nameOf } from "../../words/names";
import { ActorPreview } from "./actor-preview";
import { useReading } from "./reading";
import { Remarks } from "./remarks";
import { forgetLongText, sourceOf, textOf } from "./source";
import { t } from "./words";

/** What the reader of the preview has said about one actor. */
interface Answers {
  name?: string;
  role?: Role;
  /** By skill. */
  specialisations?: Record<string, string>;
}

const BLANK = {
  text: "",
  fileName: "",
  isLong: false,
  filter: "",
  chosen: [] as number[],
  answers: {} as Record<number, Answers>,
};
const NPC_ROLES = ["extra", "wild-card"] as const;
const MOST_LISTED = 50;

const LONGEST_QUOTE = 200;

type Made = { value?: Imported; error?: unknown };

const made = new WeakMap<Outline, Partial<Record<Role, Made>>>();

function attempt(outline: Outline, role: Role): Made {
  try {
    return { value: actorOf(outline, role) };
  } catch (error) {
    return { error };
  }
}

/** Once for each, however many are chosen and however often the panel is drawn. */
function madeOf(outline: Outline, role: Role): Made {
  const byRole = made.get(outline) ?? {};
  made.set(outline, byRole);
  return (byRole[role] ??= attempt(outline, role));
}

const quote = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

const statedRole = ({ wildCard }: Outline): Role | undefined =>
  wildCard === undefined ? undefined : wildCard ? "wild-card" : "extra";

function answered(actor: Character, { name = actor.name, specialisations = {} }: Answers): Character {
  return Object.entries(specialisations).reduce(
    (one, [skill, id]) => (id ? setSpecialisation(one, skill, id, true) : one),
    { ...actor, name },
  );
}

const lackingSpecialisation = (actor: Character): string[] =>
  SKILLS.map(({ id }) => id).filter(
    (id) => actor.skills[id] && traitIssues(profileOf(actor), id).some(({ kind }) => kind === "no-specialisation"),
  );

interface ImportPanelProps {
  id: string;
  /** Makes player characters, of the `text` that the draft was given. */
  playable?: boolean;
  onPick: (actors: Character[]) => void;
}

export function ImportPanel({ id, playable, onPick }: ImportPanelProps): JSX.Element {
  const { value, set } = draftOf(id, BLANK);
  const { fileName, isLong, filter, answers } = value;
  const text = textOf(value);
  const { run, problem } = useAttempt();
  const { share, reading, error } = useReading(text);
  useEffect(() => () => forgetLongText(id), [id]);
  const reasons = useMemo(() => [...new Set(reading?.refused.map((one) => causeText(one.problem)))], [reading]);
  const outlines = reading?.outlines ?? [];
  const isAlone = outlines.length === 1;
  const chosen = isAlone ? [0] : value.chosen;
  const picked = chosen.flatMap((place) => {
    const outline = outlines[place];
    if (!outline) return [];
    const role = playable ? "player" : (answers[place]?.role ?? statedRole(outline));
    return { place, outline, role, ...madeOf(outline, role ?? "extra") };
  });
  const confirm = (lastRole: Role = "extra"): void => {
    closePanel(id);
    onPick(
      picked.flatMap(({ place, outline, role = lastRole }) => {
        const { value: imported } = madeOf(outline, role);
        return imported ? answered(imported.actor, answers[place] ?? {}) : [];
      }),
    );
  };
  // Alone, an actor's status is asked by the buttons that add it.
  const footer =
    isAlone && !picked[0]?.role ? (
      <div class="cells">
        {NPC_ROLES.map((role) => (
          <ConfirmButton key={role} onConfirm={() => confirm(role)}>
            {t.addAs(t[role])}
          </ConfirmButton>
        ))}
      </div>
    ) : (
      <ConfirmButton onConfirm={() => confirm()}>{playable ? t.save : common.add}</ConfirmButton>
    );
  const take = (given: string, name?: string): void => set({ ...BLANK, ...sourceOf(given, name) });
  const openFile = (file: File): void => run(async () => take(await readFileText(file), file.name));
  const listed = [...outlines.entries()].filter(([, { name }]) => !filter || nameKey(name).includes(nameKey(filter)));

  return (
    <FormPanel id={id} title={t.title} footer={footer}>
      {!playable && (
        <Required missing={!reading && (share === undefined ? t.nothing : t.reading)}>
          <div onPaste={takingLongPaste(take)}>
            <TextField
              label={t.paste}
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
      {(outlines.length > 1 || (playable && !isAlone)) && (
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
      {picked.map(({ place, outline, role, value: imported, error: refusal }) => {
        const own = answers[place] ?? {};
        const answer = (given: Answers): void => set({ answers: { ...answers, [place]: { ...own, ...given } } });
        if (!imported) {
          return (
            <div key={place} data-unready="">
              <Problem error={refusal} />
            </div>
          );
        }
        return (
          <div key={place} class="stack">
            <TextField
              label={common.name}
              maxLength={LONGEST_NAME}
              value={own.name ?? imported.actor.name}
              onChange={(name) => answer({ name })}
            />
            {!playable && (role || !isAlone) && (
              <Required missing={!role && t.status}>
                <OneOf<Role>
                  label={t.status}
                  options={NPC_ROLES.map((one) => ({ value: one, label: t[one] }))}
                  value={role}
                  onChange={(one) => answer({ role: one })}
                />
              </Required>
            )}
            <ActorPreview outline={outline} {...imported} actor={answered(imported.actor, own)} />
            {playable &&
              lackingSpecialisation(imported.actor).map((skill) => (
                <Select
                  key={skill}
                  label={t.specialisation(nameOf(skill))}
                  value={own.specialisations?.[skill] ?? ""}
                  options={[
                    { value: "", label: t.later },
                    ...specialisationsOf(skill).map((one) => ({ value: one.id, label: local(one.name) })),
                  ]}
                  onChange={(one) => answer({ specialisations: { ...own.specialisations, [skill]: one } })}
                />
              ))}
          </div>
        );
      })}
    </FormPanel>
  );
}
