import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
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
import { common } from "../../../../ui/messages";
import { closePanel } from "../../../../ui/panels";
import { toggled } from "../../../../ui/toggled";
import { actorOf, type Role } from "../../import/actor";
import type { Outline } from "../../import/outline";
import { readActors } from "../../import/read";
import { setSpecialisation } from "../../rules/build/edits";
import { traitIssues } from "../../rules/build/issues";
import { SKILLS, specialisationsOf } from "../../rules/character/catalog";
import { profileOf } from "../../rules/character/profile";
import type { Character } from "../../rules/format/character";
import { LONGEST_NAME } from "../../rules/format/fields";
import { characterName, nameOf } from "../names";
import { ActorPreview } from "./actor-preview";
import { t } from "./messages";

/** What the reader of the preview has said about one actor. */
interface Answers {
  name?: string;
  role?: Role;
  /** By skill. */
  specialisations?: Record<string, string>;
}

const BLANK = { text: "", fileName: "", filter: "", chosen: [] as number[], answers: {} as Record<number, Answers> };
const NPC_ROLES = ["extra", "wild-card"] as const;
const MOST_LISTED = 50;

function attempt<Value>(work: () => Value): { value?: Value; error?: unknown } {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}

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
  const { text, fileName, filter, answers } = value;
  const { run, problem } = useAttempt();
  const { value: reading, error } = useMemo(() => attempt(() => (text ? readActors(text) : undefined)), [text]);
  const outlines = reading?.outlines ?? [];
  const isAlone = outlines.length === 1;
  const chosen = isAlone ? [0] : value.chosen;
  const picked = chosen.flatMap((place) => {
    const outline = outlines[place];
    if (!outline) return [];
    const role = playable ? "player" : (answers[place]?.role ?? statedRole(outline));
    return { place, outline, role, ...attempt(() => actorOf(outline, role ?? "extra")) };
  });
  const confirm = (lastRole: Role = "extra"): void => {
    closePanel(id);
    onPick(
      picked.map(({ place, outline, role = lastRole }) => answered(actorOf(outline, role).actor, answers[place] ?? {})),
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
  const openFile = (file: File): void =>
    run(async () => set({ ...BLANK, text: await readFileText(file), fileName: file.name }));
  const listed = [...outlines.entries()].filter(([, { name }]) => !filter || nameKey(name).includes(nameKey(filter)));

  return (
    <FormPanel id={id} title={t.title} footer={footer}>
      {!playable && (
        <Required missing={!reading && t.nothing}>
          <TextField
            label={t.paste}
            rows={3}
            placeholder={fileName}
            value={fileName ? "" : text}
            onChange={(typed) => set({ ...BLANK, text: typed })}
          />
          {!reading && <FileField label={t.file} onFile={openFile} />}
          {problem}
        </Required>
      )}
      {error !== undefined && <Problem error={error} />}
      {reading?.refused && (
        <Notice tone="warning">
          {t.refused(reading.refused.count)} {causeText(reading.refused.error.problem)}
        </Notice>
      )}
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
