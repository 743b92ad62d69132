// The least that an app on this stack does at start: read one record, and show one button.
import { signal } from "@preact/signals";
import { openDB } from "idb";
import { h, render } from "preact";

const label = signal();
const Shell = () => h("main", null, label.value && h("button", { class: "skill" }, label.value));
render(h(Shell), document.getElementById("app"));

const database = await openDB("shell", 1, {
  upgrade: (opened) => opened.createObjectStore("records").put("Roll", "label"),
});
label.value = await database.get("records", "label");
