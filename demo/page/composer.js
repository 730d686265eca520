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

/** A late autocomplete may take the list of options away, so it is opened again until the option is there. */
function boxFor(option) {
  const box = document.querySelector(`input[data-option="${option}"]`);
  if (!box) {
    const offer = document.querySelector(`.command-suggestion[data-value="${option}"]`);
    (offer ?? document.querySelector(".command-ghost"))?.click();
  }
  return box;
}

export async function runCommand(command, options = {}) {
  await typeCommand(command);
  await once(() => document.querySelector(".command-row"));
  for (const [option, value] of Object.entries(options)) fill(await once(() => boxFor(option)), value);
  // The page ignores Send while an autocomplete is under way.
  await once(() => {
    if (!document.querySelector(".command-row")) return true;
    if (!window.simcordPreview.pendingAction) document.getElementById("send-message").click();
    return !Object.keys(options).length;
  });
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
