// The strip above the channel, which says what to try next. It goes by what the board says.

import { fillDialog, runCommand, viewAs } from "./composer.js";
import { afterEachDrawing, buttonsOf, isBoard, labelOf, messages } from "./page.js";

const SHEET = `**Kestrel**
Attributes: Good Perception, Good Power Level
Skills: Gale Great, Dodge Good, Piloting Excellent
Powers:
Attack: Gale +5, Good range
Faults: Afraid of cellars`;

const PROSE = "I *dive* off the crane [[Dodge vs Good]] and pray for deep water [[4dF]].";

const TOURS = {
  "Build a hero": () => runCommand("/sheet build"),
  "Paste a sheet": async () => {
    await runCommand("/sheet new");
    await fillDialog(SHEET);
  },
  "Roll in prose": async () => {
    await viewAs("Ada");
    await runCommand("/roll", { what: PROSE, who: "Ember" });
  },
  "A chase": async () => {
    await viewAs("GM");
    await runCommand("/ask", { trait: "Dodge vs Doctor Undertow", goal: "3" });
  },
  "Be the GM": async () => {
    await viewAs("GM");
    await runCommand("/help");
  },
};

const advice = Object.assign(document.createElement("p"), { id: "advice", role: "status" });
const tours = Object.assign(document.createElement("div"), { id: "tours", hidden: true });
for (const [label, tour] of Object.entries(TOURS)) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  button.addEventListener("click", tour);
  tours.append(button);
}
document.getElementById("toolbar").prepend(advice);
document.getElementById("toolbar").append(tours);

/** The next step of the first round: the label of its button, and what to say. Nothing, once that is played. */
function nextStep(board) {
  const text = board?.textContent ?? "";
  if (!text.includes("Round 1 · the heroes' turn")) return [];
  if (text.includes("Next up")) return ["Foes attack", "Now tap Foes attack: one press plays them all."];
  const [hero, foe] = text.includes("▸ Ember") ? ["Ember", "Diver"] : ["Basalt", "Doctor Undertow"];
  const label = buttonsOf(board).map(labelOf).find((found) => found.startsWith(foe));
  return label ? [label, `Tap ${label} on the board, and ${hero} attacks.`] : [];
}

function adviceAfterwards(board, viewer) {
  if (!board) return "No fight is running. The GM's /help sets one up.";
  return viewer === "GM" ? "Try More… on the board, or Undo on any card." : "Play on, or try:";
}

afterEachDrawing(() => {
  const board = messages().findLast(isBoard);
  const viewer = document.getElementById("viewer-picker").selectedOptions[0]?.textContent;
  const [label, text] = viewer === "Ada" ? nextStep(board) : [];
  advice.textContent = text ?? adviceAfterwards(board, viewer);
  tours.hidden = Boolean(label);
  for (const button of buttonsOf(board)) button.classList.toggle("advised", labelOf(button) === label);
});
