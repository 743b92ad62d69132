/**
 * A form is a panel that edits a draft. Nothing is stored until it is confirmed, which a field in error or unfinished
 * prevents. The draft outlives a visit to a rule and a reload, and goes once it is saved. If the panel is dismissed,
 * the prose typed in it waits for the next time, and its figures go, unless the toast reopens it.
 *
 *   const { value, changes, set } = draftOf(PANEL, existing ?? blank);
 *   <FormPanel id={PANEL} title={…} onConfirm={() => (existing ? edit(changes) : add(value))} onRemove={…}>
 *     <NumberField label={…} value={value.weight} min={0} max={99} unit="kg" onChange={(weight) => set({ weight })} />
 *     <Required missing={!value.kind && t.chooseKind}>…any other control…</Required>
 *   </FormPanel>
 *
 * Open it with `openPanel(PANEL, id)`, or with no id for something new, which gets its id when it is confirmed.
 */
import type { ComponentChildren, JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { translations } from "../i18n/translations";
import { useReopening } from "./draft";
import { DraftNotice } from "./draft-notice";
import { FormContext, type FormState } from "./form-context";
import { Panel } from "./panel";
import { closePanel, isPanelOpen } from "./panels";
import { focusUnready } from "./unready";
import { common } from "./words";

const t = translations({ save: { en: "Save", fr: "Enregistrer" } });

interface FormPanelProps {
  id: string;
  title: string;
  tools?: ComponentChildren;
  /** Called once the panel is closed. Without it, `footer` holds the form's own `ConfirmButton`s. */
  onConfirm?: () => void;
  /** `onConfirm` closes the panel itself, so that what was typed outlives a warning that is cancelled. */
  staysOpen?: boolean;
  confirmLabel?: string;
  onRemove?: () => void;
  removeLabel?: string;
  /** Above the buttons. */
  footer?: ComponentChildren;
  /** One more button, before the one that confirms. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

export function FormPanel(props: FormPanelProps): JSX.Element | null {
  return isPanelOpen(props.id) ? <OpenForm {...props} /> : null;
}

function OpenForm(props: FormPanelProps): JSX.Element {
  const { id, title, tools, onConfirm, confirmLabel = t.save, onRemove, removeLabel = common.delete } = props;
  useReopening(id);
  const fields = useRef<HTMLDivElement>(null);
  const [refused, setRefused] = useState(false);
  const attempt: FormState["attempt"] = (action) => {
    const unready = focusUnready(fields.current);
    setRefused(unready);
    if (!unready) action();
  };
  const closeThen = (action: () => void) => (): void => {
    closePanel(id);
    action();
  };
  const confirm = onConfirm && (props.staysOpen ? onConfirm : closeThen(onConfirm));
  const confirmOnEnter = (event: KeyboardEvent): void => {
    const field = event.target as Element;
    if (event.key !== "Enter" || event.isComposing || !field.matches("input[type=text]")) return;
    const own = field.closest("section")?.querySelector<HTMLElement>("[data-confirms]");
    if (!confirm && !own) return;
    // The key would go on to press the button that gets the focus back.
    event.preventDefault();
    if (confirm) attempt(confirm);
    else own?.click();
  };
  const footer = (
    <>
      {props.footer}
      {confirm && (
        <div class={onRemove || props.beside ? "cells" : "stack"}>
          {onRemove && (
            <button class="button danger" onClick={closeThen(onRemove)}>
              {removeLabel}
            </button>
          )}
          {props.beside}
          <ConfirmButton onConfirm={confirm}>{confirmLabel}</ConfirmButton>
        </div>
      )}
    </>
  );
  return (
    <FormContext.Provider value={{ refused, attempt }}>
      <Panel id={id} title={title} tools={tools} footer={(onConfirm || props.footer) && footer}>
        <DraftNotice panel={id} />
        <div ref={fields} class="stack" onKeyDown={confirmOnEnter}>
          {props.children}
        </div>
      </Panel>
    </FormContext.Provider>
  );
}

/** For a control that acts on what the form around it holds: the action runs only when every field is ready. */
export const useWhenReady = (): FormState["attempt"] => useContext(FormContext)?.attempt ?? ((action) => action());

interface ConfirmButtonProps {
  onConfirm: () => void;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** It does not close the panel. */
export function ConfirmButton({ onConfirm, children, ...button }: ConfirmButtonProps): JSX.Element {
  const whenReady = useWhenReady();
  return (
    <button class="button primary" data-confirms {...button} onClick={() => whenReady(onConfirm)}>
      {children}
    </button>
  );
}

interface RequiredProps {
  /** What is still to be done, if anything. */
  missing: string | false | undefined;
  children: ComponentChildren;
}

/** Holds the form back until a choice is made in the controls within. */
export function Required({ missing, children }: RequiredProps): JSX.Element {
  const form = useContext(FormContext);
  return (
    <div class="stack" data-unready={missing ? "" : undefined}>
      {children}
      {missing && form?.refused && (
        <small class="bad" role="alert">
          {missing}
        </small>
      )}
    </div>
  );
}
