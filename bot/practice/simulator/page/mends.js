// Making simcord's composer and timeline behave as Discord's do.

const app = document.getElementById("preview-app");
const channelName = document.getElementById("channel-name");
const composer = document.getElementById("channel-composer");
const messages = document.getElementById("channel-message-list");
const isField = (element) => element.matches(".command-option-input");

// simcord asks for suggestions only on a keystroke. It also focuses a field again each time that
// it draws it, so each field asks once.
let asked = null;
composer.addEventListener("focusin", ({ target }) => {
  if (target.dataset.controlKey === asked) return;
  asked = target.dataset.controlKey;
  if (isField(target) && !target.value) target.dispatchEvent(new Event("input"));
});

// A field is one line, so a value that outgrows it is shown whole beneath.
function showLongValues() {
  for (const field of composer.querySelectorAll(".command-option-input")) {
    field.parentElement.dataset.whole = field.scrollWidth > field.clientWidth ? field.value : "";
  }
}
composer.addEventListener("input", showLongValues);
new MutationObserver(showLongValues).observe(composer, { childList: true, subtree: true });

// Send, like Enter, takes the command that is on offer, and does not post its name as chat.
composer.parentElement.addEventListener("submit", (event) => {
  const offered = composer.querySelector(".command-entry.is-active");
  if (!offered) return;
  event.preventDefault();
  event.stopPropagation();
  offered.click();
}, true);

// What has just come is brought into sight, from its beginning.
let view = null;
let newest = 0n;
function follow() {
  if (app.ariaBusy === "true") return;
  const idOf = (message) => BigInt(message.dataset.messageId);
  const all = [...messages.querySelectorAll(".channel-message")];
  const before = view;
  view = `${window.simcordPreview.viewerId} ${channelName.textContent}`;
  const isAnotherView = view !== before;
  if (isAnotherView) newest = 0n;
  const fresh = all.filter((message) => idOf(message) > newest);
  if (!fresh.length) return;
  newest = idOf(fresh.at(-1));
  const timeline = messages.parentElement;
  const first = isAnotherView ? fresh.at(-1) : fresh[0];
  timeline.scrollTop += first.getBoundingClientRect().top - timeline.getBoundingClientRect().top;
  timeline.dispatchEvent(new Event("scroll")); // at once, or simcord puts back the old position
}
new MutationObserver(follow).observe(app, { attributeFilter: ["aria-busy"] });
