// Keeps the newest reply in view. simcord stays where it was, as soon as that is not the very bottom.

import { afterEachDrawing, isBoard, messages, once, timeline } from "./page.js";

let seen = new Map(); // each message's text, by its id
let board = null;
const standsBefore = new WeakMap(); // for a card that was a board, the message that followed
let viewerId = null;
let isReadingBack = false; // the visitor has asked for earlier messages, and has not acted since

/** The message that the reply begins with, or nothing if there has been none. */
function startOfReply(shown) {
  const newestId = [...seen.keys()].map(BigInt).reduce((one, other) => (one > other ? one : other), 0n);
  const isNew = (message) => BigInt(message.dataset.messageId) > newestId;
  const isEdited = (message) => ![undefined, textOf(message)].includes(seen.get(message.dataset.messageId));
  const first = shown.findIndex(isNew);
  if (first < 0) return shown.find(isEdited);
  // A card takes the place of the board that was pressed, and the new board follows it.
  const card = shown.find((message) => message === board && isEdited(message) && !isBoard(message));
  if (card) standsBefore.set(card, shown[first]);
  return card ?? shown[first];
}

/** Private replies that had come below a board would part its card from the next board, so they go above. */
function arrange(shown) {
  const rank = (message) => BigInt((standsBefore.get(message) ?? message).dataset.messageId);
  const inOrder = shown.toSorted((one, other) => Number(rank(one) - rank(other)));
  inOrder.forEach((message, index) => (message.style.order = index));
}

/** Without its header, which comes and goes with its neighbours, and its selects, which open and close. */
function textOf(message) {
  const copy = message.cloneNode(true);
  copy.querySelectorAll(".message-header, .message-gutter-time, .preview-select").forEach((part) => part.remove());
  return copy.textContent;
}

/** As far down as the timeline goes, unless that would cut off the top of this message. */
function scrollTo(message) {
  const offset = message.getBoundingClientRect().top - timeline.getBoundingClientRect().top;
  timeline.scrollTop += offset;
  timeline.dispatchEvent(new Event("scroll")); // or simcord may first put back the place that it remembers
}

/** simcord holds only a window of a long channel, which may be left behind the channel's end. */
function isBehind() {
  return !isReadingBack && !document.getElementById("history-newer").hidden;
}

async function catchUp() {
  await once(() => true);
  if (isBehind()) document.getElementById("new-messages").click();
}

function acted() {
  isReadingBack = false;
}

const composer = document.getElementById("channel-composer");
composer.addEventListener("submit", acted, true);
composer.addEventListener("keydown", (event) => event.key === "Enter" && acted(), true);
timeline.addEventListener("click", (event) => event.target.closest("button") && acted(), true);
document.getElementById("viewer-picker").addEventListener("change", acted);
document.getElementById("history-older").addEventListener("click", () => (isReadingBack = true));

afterEachDrawing(() => {
  const shown = messages();
  if (isBehind()) catchUp();
  if (isBehind() || isReadingBack || !shown.length) return;
  const viewer = window.simcordPreview.viewerId;
  const start = viewer === viewerId ? startOfReply(shown) : shown.at(-1);
  arrange(shown);
  if (start) scrollTo(start);
  board = shown.findLast(isBoard);
  seen = new Map(shown.map((message) => [message.dataset.messageId, textOf(message)]));
  viewerId = viewer;
});
