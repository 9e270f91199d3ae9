// Getting a text or a file out of the page.
import { toStandardBase64 } from "./packing";
import { words } from "./words";

let toastTimer = 0;

/** The toast and the dialogs are in index.html, because they do not depend on the state. */
function showToast(message: string): void {
  const toast = document.getElementById("toast") as HTMLElement;
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.textContent = ""), 4000);
}

function openDialog(id: string, title: string): HTMLDialogElement {
  const dialog = document.getElementById(id) as HTMLDialogElement;
  (dialog.querySelector(".title") as HTMLElement).textContent = title;
  (dialog.querySelector("button") as HTMLElement).textContent = words().close;
  dialog.showModal();
  return dialog;
}

const isTouchDevice = (): boolean => matchMedia("(pointer: coarse)").matches;
const hasShareSheet = (): boolean => isTouchDevice() && "share" in navigator;

/** Returns false if the sheet could not open, and true even if the user then cancels. */
const openShareSheet = (data: ShareData): Promise<boolean> =>
  navigator.share(data).then(
    () => true,
    (error: unknown) => error instanceof DOMException && error.name === "AbortError",
  );

/** WebKit allows a write only within the user's gesture, so pending text goes in as a promise. */
async function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (!("ClipboardItem" in window)) return navigator.clipboard.writeText(await text);
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Call it within the user's gesture, before any `await`. */
export async function shareText(text: string | Promise<string>): Promise<void> {
  if (hasShareSheet() && (await openShareSheet({ text: await text }))) return;
  try {
    await writeClipboard(text);
    showToast(words().copied);
  } catch {
    // A page served over plain HTTP has no clipboard.
    const value = await text;
    const field = openDialog("copy", words().copyThis).querySelector(
      "textarea",
    ) as HTMLTextAreaElement;
    field.value = value;
    field.select();
  }
}

export function save(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** An app's embedded browser may ignore a download, so a touch device also shows the image. */
export async function shareImage(file: File): Promise<void> {
  if (hasShareSheet() && (await openShareSheet({ files: [file] }))) return;
  save(file);
  if (!isTouchDevice()) return;
  const image = new Image();
  image.alt = words().results;
  image.src = `data:${file.type};base64,${toStandardBase64(new Uint8Array(await file.arrayBuffer()))}`;
  openDialog("picture", words().holdToSave).querySelector("figure")?.replaceChildren(image);
}
