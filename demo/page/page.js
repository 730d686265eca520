// The parts of simcord's page that our scripts read.

export const timeline = document.getElementById("channel-timeline");
const app = document.getElementById("preview-app");
const messageList = document.getElementById("channel-message-list");

/** Those that the viewer sees, oldest first. */
export function messages() {
  return [...messageList.querySelectorAll(".channel-message")];
}

export function buttonsOf(message) {
  return message ? [...message.querySelectorAll("button")] : [];
}

export function labelOf(button) {
  return button.textContent.trim();
}

export function isBoard(message) {
  return buttonsOf(message).some((button) => labelOf(button) === "Next");
}

/** Calls back whenever the page has finished drawing. */
export function afterEachDrawing(callback) {
  const observer = new MutationObserver(() => {
    if (app.getAttribute("aria-busy") === "false") callback();
  });
  observer.observe(app, { attributeFilter: ["aria-busy"] });
}

/** What `find` returns, once the page has settled and it returns anything. Null if that never happens. */
export async function once(find) {
  const deadline = performance.now() + 60_000;
  while (performance.now() < deadline) {
    const found = window.simcordPreview?.ready && find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  return null;
}
