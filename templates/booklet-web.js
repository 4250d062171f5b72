const root = document.documentElement;
const store = `saferoom ${root.dataset.night}`;
let kept = {};
// A browser may forbid storage to a local file. Ticks then last until the page is closed.
try { kept = JSON.parse(localStorage.getItem(store)) ?? {}; } catch {}

function keep(key, value) {
  kept[key] = value;
  try { localStorage.setItem(store, JSON.stringify(kept)); } catch {}
}

// A box is known by its track's owner, or else by the part that it is in, and by its place there.
const boxes = [...document.querySelectorAll("main input")];
const counts = new Map();
for (const box of boxes) {
  const owner = box.closest("[data-owner]") ?? box.closest("[id]") ?? root;
  counts.set(owner, (counts.get(owner) ?? 0) + 1);
  box.dataset.key = `${owner.dataset.owner ?? owner.id} ${counts.get(owner)}`;
  box.addEventListener("input", () => {
    keep(box.dataset.key, box.type === "checkbox" ? box.checked : box.value);
    show(box);
  });
}

function show(except) {
  for (const box of boxes.filter((one) => one !== except)) {
    if (box.type === "checkbox") box.checked = kept[box.dataset.key] ?? false;
    else box.value = kept[box.dataset.key] ?? "";
  }
  root.dataset.theme = kept.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
}

document.getElementById("theme").addEventListener("click", () => {
  keep("theme", root.dataset.theme === "dark" ? "light" : "dark");
  show();
});

document.getElementById("reset").addEventListener("click", () => {
  if (!confirm("Clear every tick of this night?")) return;
  kept = {};
  keep("theme", root.dataset.theme);
  show();
});

for (const dialog of document.querySelectorAll("dialog")) {
  for (const link of document.querySelectorAll("a.handout")) {
    if (link.getAttribute("href") !== dialog.dataset.shows) continue;
    link.addEventListener("click", (event) => {
      event.preventDefault();
      // Opened first, it would lie under the full-screen page.
      Promise.resolve(root.requestFullscreen?.()).catch(() => {}).then(() => dialog.showModal());
    });
  }
  dialog.querySelector("button").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => document.fullscreenElement && document.exitFullscreen());
}

show();
