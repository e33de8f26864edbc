// What simcord's page lacks: other channels and threads, the clock, and a message's menu.

const capability = location.hash.slice(1);
const byId = (id) => document.getElementById(id);
const make = (tag, fields = {}) => Object.assign(document.createElement(tag), fields);

const place = make("select", { id: "place" });
const wait = make("select", { id: "wait" });
const clock = make("time", { id: "clock" });
const menu = make("dialog", { id: "message-menu" });
let shown = null;

async function ask(request) {
  const response = await fetch("/api/action", {
    method: "POST",
    headers: {
      "X-Simcord-Capability": capability,
      "X-Simcord-Context": window.simcordPreview.contextId,
    },
    body: JSON.stringify(request),
  });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

async function act(request) {
  const { error } = await ask(request);
  if (error) byId("action-status").textContent = error;
  await look();
}

async function look() {
  if (!window.simcordPreview?.viewerId) return;
  const before = shown;
  shown = await ask({ kind: "look" });
  const differs = (key) => JSON.stringify(shown[key]) !== JSON.stringify(before?.[key]);
  const options = (pairs) => pairs.map(([value, label]) => new Option(label, value));
  if (differs("places")) place.replaceChildren(...options(shown.places));
  if (differs("places") || differs("here")) place.value = shown.here;
  if (differs("words")) {
    wait.replaceChildren(...options([["", shown.words.wait], ...shown.waits]));
    translate(shown.words);
  }
  clock.textContent = new Date(shown.now).toLocaleString(shown.locale, {
    weekday: "short", day: "numeric", month: "short",
    hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZone: "UTC",
  });
  dress();
}

function translate(words) {
  document.documentElement.lang = shown.locale;
  document.querySelector(".viewer-control").firstChild.textContent = words.viewer;
  byId("viewer-picker").ariaLabel = words.viewer;
  place.ariaLabel = words.place;
  wait.ariaLabel = words.wait;
}

// simcord writes these again whenever it draws, so they are put back after it.
function dress() {
  if (!shown) return;
  const { words } = shown;
  const write = (element, key, text) => !element || element[key] === text || (element[key] = text);
  write(byId("send-message"), "ariaLabel", words.send);
  write(byId("channel-composer-input"), "placeholder", words.message);
  for (const message of document.querySelectorAll(".channel-message")) {
    const note = message.querySelector(".message-ephemeral-note");
    if (note) write(note, "textContent", words["only-you"]);
    else if (!message.querySelector(".open-menu")) {
      const onclick = () => openMenu(message.dataset.messageId);
      message.append(make("button", { className: "open-menu", ariaLabel: words.menu, onclick }));
    }
  }
}

function openMenu(message) {
  const buttons = [...shown.entries, [null, shown.words.cancel]].map(([entry, textContent]) => {
    const onclick = () => {
      menu.close();
      if (entry) act({ kind: "menu", entry, message });
    };
    return make("button", { textContent, onclick });
  });
  menu.replaceChildren(...buttons);
  menu.showModal();
}

place.onchange = () => act({ kind: "go", place: place.value });
wait.onchange = () => {
  const hours = Number(wait.value);
  wait.value = "";
  act({ kind: "wait", hours });
};

// A link to a message is to this server, not to the real Discord.
byId("channel-message-list").addEventListener("click", (event) => {
  const link = event.target.closest("a")?.href.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)/);
  if (!link) return;
  event.preventDefault();
  act({ kind: "go", place: link[1] });
});

document.querySelector(".viewer-control").after(place, clock, wait);
document.body.append(menu);
new MutationObserver(dress).observe(byId("channel-layout"), {
  childList: true, subtree: true, attributeFilter: ["placeholder", "aria-label"],
});
setInterval(() => look().catch(() => {}), 500); // simcord itself says when the table has closed
