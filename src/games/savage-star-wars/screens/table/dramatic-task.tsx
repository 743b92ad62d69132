import type { JSX } from "preact";
import { local } from "../../../../i18n/language";
import { Chip } from "../../../../ui/choices";
import { draftOf } from "../../../../ui/draft";
import { Stepper } from "../../../../ui/fields";
import { FormPanel } from "../../../../ui/form";
import { Notice, Section } from "../../../../ui/layout";
import { openPanel } from "../../../../ui/panels";
import { dramaticTasks } from "../../data/rules/scenes.yaml";
import { dispatch } from "../../dispatch/dispatch";
import { TABLE_SEAT } from "../../dispatch/seat-keys";
import { LIMITS, type Table, type Task } from "../../rules/table/table";
import { isOutOfTime, taskState } from "../../rules/table/task";
import { nameOf } from "../../words/names";
import { t } from "../../words/npc/table";

const PANEL = "dramatic-task";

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
  const start = (): void => {
    dispatch(TABLE_SEAT, "start-task", value);
    // Its tracker heads the screen.
    scrollTo(0, 0);
  };
  return (
    <>
      <button class="button" onClick={() => openPanel(PANEL)}>
        {name()}
      </button>
      <FormPanel id={PANEL} title={name()} confirmLabel={t.startTask} onConfirm={start}>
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
          <div key={field} class="cluster">
            <span class="grow">{t[field]}</span>
            <Stepper
              label={t[field]}
              value={value[field]}
              min={1}
              max={LIMITS.marks}
              onChange={(to) => set({ [field]: to })}
            />
          </div>
        ))}
      </FormPanel>
    </>
  );
}

export function TaskTracker({ task }: { task: Task }): JSX.Element {
  const state = taskState(task);
  const counter = (field: "marks" | "round", label: () => string, most: number, max: number): JSX.Element => (
    <div class="row wrap">
      <span class="grow">{label()}</span>
      <Stepper
        label={label()}
        value={task[field]}
        text={`${field === "round" ? Math.min(task.round, most) : task.marks}/${most}`}
        min={field === "marks" && isOutOfTime(task) ? task.marks : 0}
        max={max}
        onChange={(_to, by) => dispatch(TABLE_SEAT, "track-task", { [field]: by })}
      />
    </div>
  );
  return (
    <Section
      title={nameOf(dramaticTasks.id)}
      rule={dramaticTasks.id}
      aside={
        <button class="button quiet" onClick={() => dispatch(TABLE_SEAT, "end-task", {})}>
          {t.endTask}
        </button>
      }
    >
      <div class="list lines">
        {counter("marks", () => t.marks, task.goal, isOutOfTime(task) ? task.marks : LIMITS.marks)}
        {counter("round", () => t.rounds, task.rounds, task.rounds + 1)}
      </div>
      <div class="chips">
        <Chip pressed={task.failed} onChange={(failed) => dispatch(TABLE_SEAT, "track-task", { failed })}>
          {t.complicationFailed}
        </Chip>
      </div>
      <div role="status">
        {state !== "under-way" && <Notice tone={state === "won" ? "good" : "warning"}>{t[state]}</Notice>}
      </div>
    </Section>
  );
}
