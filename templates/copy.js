// The buttons that copy an exercise's data.
for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  // Browsers offer the clipboard to files and secure pages only. The download is always there.
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = button.dataset.done;
    setTimeout(() => (button.textContent = label), 1500);
  });
}
