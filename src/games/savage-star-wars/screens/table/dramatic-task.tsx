import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip, OneOf } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Stepper } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Notice, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { dramaticTasks, socialConflict } from "../../data/rules/scenes.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { CONFLICTS, LIMITS, type Conflict, type Table, type Task } from "../../rules/table/table";
import { CONFLICT_GOAL, isOutOfTime, taskState } from "../../rules/table/task";
import { nameOf } from "../../words/names";
import { t, taskEnding, taskRule, taskVerdict } from "../../words/npc/table";

const PANEL = "dramatic-task";
const CONFLICT_PANEL = "social-conflict";

function start(task: Pick<Task, "goal" | "rounds" | "conflict">): void {
  dispatch(TABLE_SEAT, "start-task", task);
  // Its tracker heads the screen.
  scrollTo(0, 0);
}

function Count({
  label,
  value,
  onChange,
}: {
  label: string;
  value: number;
  onChange: (to: number) => void;
}): JSX.Element {
  return (
    <div class="cluster">
      <span class="grow">{label}</span>
      <Stepper label={label} value={value} min={1} max={LIMITS.marks} onChange={onChange} />
    </div>
  );
}

export function StartConflict(): JSX.Element {
  const { value, set } = draftOf<{ conflict: Conflict; rounds: number }>(CONFLICT_PANEL, {
    conflict: "plea",
    rounds: socialConflict.rounds,
  });
  const name = nameOf(socialConflict.id);
  return (
    <>
      <button class="button" onClick={() => openPanel(CONFLICT_PANEL)}>
        {name}
      </button>
      <FormPanel
        id={CONFLICT_PANEL}
        title={name}
        confirmLabel={t.startTask}
        onConfirm={() => start({ ...value, goal: CONFLICT_GOAL })}
      >
        <OneOf
          label={t.conflictKind}
          options={CONFLICTS.map((conflict) => ({ value: conflict, label: t[conflict] }))}
          value={value.conflict}
          onChange={(conflict) => set({ conflict })}
        />
        <Count label={t.rounds} value={value.rounds} onChange={(rounds) => set({ rounds })} />
        <div class="list lines">
          {socialConflict.results.map((result) => (
            <div key={result.from} class="row">
              <span class="grow">{local(result[value.conflict])}</span>
              <small>{t.about(t.marks, result.marks)}</small>
            </div>
          ))}
        </div>
      </FormPanel>
    </>
  );
}

export function StartTask({ table }: { table: Table }): JSX.Element {
  const together = {
    label: t.together,
    goal: table.players * dramaticTasks.fewestRounds * dramaticTasks.marksPerHero,
    rounds: dramaticTasks.fewestRounds as number,
  };
  const usual = [
    ...dramaticTasks.goals.map(({ name, marks, rounds }) => ({ label: local(name), goal: marks, rounds })),
    together,
  ];
  const { value, set } = draftOf<Pick<Task, "goal" | "rounds">>(PANEL, {
    goal: together.goal,
    rounds: together.rounds,
  });
  const name = (): string => nameOf(dramaticTasks.id);
  return (
    <>
      <button class="button" onClick={() => openPanel(PANEL)}>
        {name()}
      </button>
      <FormPanel id={PANEL} title={name()} confirmLabel={t.startTask} onConfirm={() => start(value)}>
        <div class="chips">
          {usual.map(({ label, goal, rounds }) => (
            <Chip
              key={label}
              pressed={goal === value.goal && rounds === value.rounds}
              onChange={() => set({ goal, rounds })}
            >
              {label}
            </Chip>
          ))}
        </div>
        {(["goal", "rounds"] as const).map((field) => (
          <Count key={field} label={t[field]} value={value[field]} onChange={(to) => set({ [field]: to })} />
        ))}
      </FormPanel>
    </>
  );
}

const TONES = { "under-way": "info", won: "good", judged: "good", lost: "warning" } as const;

/** Of a dramatic task or a social conflict. */
export function TaskTracker({ task }: { task: Task }): JSX.Element {
  const verdict = taskVerdict(task);
  const counter = (field: "marks" | "round", label: () => string, most: number, max: number): JSX.Element => (
    <div class="row wrap">
      <span class="grow">{label()}</span>
      <Stepper
        label={label()}
        value={task[field]}
        text={
          field === "marks" && task.conflict
            ? undefined
            : `${field === "round" ? Math.min(task.round, most) : task.marks}/${most}`
        }
        min={field === "marks" && isOutOfTime(task) ? task.marks : 0}
        max={max}
        onChange={(_to, by) => dispatch(TABLE_SEAT, "track-task", { [field]: by })}
      />
    </div>
  );
  return (
    <Section
      title={nameOf(taskRule(task))}
      rule={taskRule(task)}
      aside={
        <button class="button quiet" onClick={() => dispatch(TABLE_SEAT, "end-task", {})}>
          {taskEnding(task)}
        </button>
      }
    >
      <div class="list lines">
        {counter("marks", () => t.marks, task.goal, isOutOfTime(task) ? task.marks : LIMITS.marks)}
        {counter("round", () => t.rounds, task.rounds, task.rounds + 1)}
      </div>
      {!task.conflict && (
        <div class="chips">
          <Chip pressed={task.failed} onChange={(failed) => dispatch(TABLE_SEAT, "track-task", { failed })}>
            {t.complicationFailed}
          </Chip>
        </div>
      )}
      <div role="status">{verdict && <Notice tone={TONES[taskState(task)]}>{verdict}</Notice>}</div>
    </Section>
  );
}
