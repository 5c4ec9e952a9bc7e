// Keeps a double click from sending a form twice, which would order two jobs, and refuses a file that is too large.

const DOUBLE_CLICK_MS = 2000;
let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < DOUBLE_CLICK_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
addEventListener("pageshow", () => (sentAt = -Infinity));

addEventListener("change", ({ target }) => {
  if (!target.dataset.maxBytes) return;
  target.form.noValidate = false;
  target.setCustomValidity(target.files[0]?.size > Number(target.dataset.maxBytes) ? "This file is too large." : "");
});
