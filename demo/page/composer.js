// Giving commands through simcord's own message box, as the visitor would.

import { once, timeline } from "./page.js";

function fill(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Puts a command such as "/sheet new" in the box, ready for its options. */
export async function typeCommand(command) {
  document.querySelector(".command-context-close")?.click();
  const box = await once(() => document.getElementById("channel-composer-input"));
  box.focus();
  fill(box, command);
  const titles = () => [...document.querySelectorAll(".command-entry-title strong")];
  (await once(() => titles().find((title) => title.textContent === command)))?.click();
}

export async function runCommand(command) {
  await typeCommand(command);
  await once(() => document.querySelector(".command-row"));
  document.getElementById("send-message").click();
}

export async function fillDialog(text) {
  const box = await once(() => document.querySelector("#modal-root textarea"));
  if (box) fill(box, text);
}

export async function viewAs(name) {
  const picker = await once(() => document.getElementById("viewer-picker"));
  const viewerId = [...picker.options].find((option) => option.textContent === name).value;
  picker.value = viewerId;
  picker.dispatchEvent(new Event("change"));
  await once(() => window.simcordPreview.viewerId === viewerId);
}

// In Discord, a tap on a command's mention types it.
timeline.addEventListener("click", (event) => {
  const mention = event.target.closest(".command-mention");
  if (mention) typeCommand(mention.textContent);
});
