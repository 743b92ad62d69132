import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { OneOf, Switch } from "../../../../ui/choices";
import { draftOf, dropIfSaved } from "../../../../ui/draft";
import { NumberField, TextField } from "../../../../ui/fields";
import { ConfirmButton, FormPanel } from "../../../../ui/form";
import { Panel } from "../../../../ui/panel";
import { closePanel } from "../../../../ui/panels";
import { common } from "../../../../ui/words";
import { dispatch } from "../../dispatch/dispatch";
import { activeSeat } from "../../dispatch/seat-keys";
import type { Ending } from "../../play/diary";
import { advancesDue } from "../../rules/diary/diary";
import { pageOf } from "../../rules/diary/pages";
import type { Character } from "../../rules/format/character";
import { LONGEST_TEXT } from "../../rules/format/fields";
import { MOST_CREDITS } from "../../rules/format/gear";
import { t } from "../../words/diary";
import { AdvanceLink } from "./last-time";

export const END_PANEL = "end-session";

function EndingForm({ character }: { character: Character }): JSX.Element {
  const { session } = character;
  const written = pageOf(character, session)?.summary ?? "";
  const { value, set } = draftOf<Ending & { summary: string }>(END_PANEL, { summary: written });
  const { summary, ...ending } = value;
  const end = (): void => {
    // A move of its own, so that undoing the end of the session leaves what was written.
    if (summary !== written) dispatch(activeSeat(), "change-note", { session, text: summary });
    dispatch(activeSeat(), "end-session", ending);
  };
  const due = advancesDue(character);
  const legends = [undefined, "keep", ...(character.points.darkSide > 0 ? (["trade"] as const) : [])] as const;
  return (
    <FormPanel
      id={END_PANEL}
      title={t.endOf(character.session)}
      footer={<ConfirmButton onConfirm={end}>{t.end}</ConfirmButton>}
    >
      <small>{t.optional}</small>
      <TextField
        label={t.summary}
        rows={3}
        maxLength={LONGEST_TEXT}
        value={summary}
        onChange={(text) => set({ summary: text })}
      />
      <NumberField
        label={t.creditsGained}
        unit="credits"
        value={value.credits}
        min={-MOST_CREDITS}
        max={MOST_CREDITS}
        onChange={(credits) => set({ credits })}
        onClear={() => set({ credits: undefined })}
      />
      <div class="field">
        <span>{t.legend}</span>
        <OneOf
          label={t.legend}
          look="chips"
          options={legends.map((legend) => ({ value: legend, label: t[legend ?? "noLegend"] }))}
          value={value.legend}
          onChange={(legend) => set({ legend })}
        />
      </div>
      <div class="list">
        <Switch
          label={t.advance}
          hint={due > 0 ? t.already(t.advancesDue(due)) : undefined}
          checked={!!value.advance}
          onChange={(advance) => set({ advance })}
        />
      </div>
    </FormPanel>
  );
}

interface EndProps {
  character: Character;
  /** The app's own button. */
  backup: ComponentChildren;
}

/** One form, then what is left to do. */
export function EndSession(props: EndProps): JSX.Element {
  const page = pageOf(props.character, props.character.session);
  return page?.ended ? <Ended {...props} summary={page.summary} /> : <EndingForm character={props.character} />;
}

function Ended({ character, backup, summary }: EndProps & { summary: string }): JSX.Element {
  // The panel stays open past the save, so closing it cannot be what ends the draft.
  useLayoutEffect(() => dropIfSaved(END_PANEL, { summary }), [summary]);
  return (
    <Panel
      id={END_PANEL}
      title={t.endOf(character.session)}
      footer={
        <button class="button" onClick={() => closePanel(END_PANEL)}>
          {common.done}
        </button>
      }
    >
      <p role="status">{t.backUp}</p>
      {backup}
      <div class="list">
        <AdvanceLink character={character} />
      </div>
    </Panel>
  );
}
