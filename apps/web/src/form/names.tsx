// The field for the list, which is typed, pasted, or opened from a file.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Bytes, library } from "../library";
import { ErrorMessage, FileButton } from "../parts";
import { state, update } from "../state";
import { words } from "../words";
import { changeText, replaceList } from "./edits";
import { useValidity } from "./fields";

/** The layout of a longer text stalls a slow phone, so its field opens only on request. */
const isLong = (text: string): boolean => text.length > 4000;

const documentFileName = /\.(xlsx?|xlsm|ods|numbers|cell|docx?|hwpx?|pdf)$/i;

/** Returns undefined if `bytes` is not text in `encoding`. */
function decodeText(bytes: Bytes, encoding: string): string | undefined {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

type FileError =
  | { cause: "emptyFile" | "largeFile" | "documentFile" | "unreadable" }
  | { cause: "notUtf8" | "notThatEither"; bytes: Bytes };

export function NamesField(): VNode {
  const w = words();
  const {
    form: { text },
    replaced,
  } = state;
  const [fileError, setFileError] = useState<FileError>();
  const [isExpanded, setExpanded] = useState(false);
  const validity = useValidity("names");

  const replaceText = (next: string): void => {
    setFileError(undefined);
    setExpanded(false);
    update(replaceList(next));
  };
  const loadBytes = (bytes: Bytes, encoding: string): void => {
    const decoded = decodeText(bytes, encoding);
    if (decoded === undefined)
      setFileError({ cause: encoding === "utf-8" ? "notUtf8" : "notThatEither", bytes });
    else if (decoded.trim()) replaceText(decoded);
    else setFileError({ cause: "emptyFile" });
  };
  const loadFile = async (file: File): Promise<void> => {
    if (documentFileName.test(file.name)) setFileError({ cause: "documentFile" });
    else if (file.size > library.maxListBytes) setFileError({ cause: "largeFile" });
    else loadBytes(new Uint8Array(await file.arrayBuffer()), "utf-8");
  };
  const handlePaste = (event: ClipboardEvent): void => {
    const { selectionStart, selectionEnd, value } = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text") ?? "";
    const next = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    if (pasted && next === pasted) {
      event.preventDefault();
      replaceText(next);
    } else if (isLong(next) && !isExpanded) {
      event.preventDefault();
      changeText(next);
    }
  };

  return (
    <>
      <div class="spread">
        <h2 id="who">{w.who}</h2>
        <div class="tools">
          {replaced && (
            <button
              id="undo"
              type="button"
              class="quiet"
              onClick={() => update({ form: replaced, replaced: undefined })}
            >
              {w.undo}
            </button>
          )}
          {text && (
            <button id="clear" type="button" class="quiet" onClick={() => replaceText("")}>
              {w.clear}
            </button>
          )}
          <FileButton
            id="open-names"
            class="quiet"
            onFile={(file) => loadFile(file).catch(() => setFileError({ cause: "unreadable" }))}
          >
            {w.openFile}
          </FileButton>
        </div>
      </div>
      {isLong(text) && !isExpanded ? (
        <button id="unfold" type="button" onClick={() => setExpanded(true)}>
          {w.editLongList}
        </button>
      ) : (
        <textarea
          id="names"
          rows={text.split("\n").length} // For browsers without CSS `field-sizing`.
          spellcheck={false}
          autocapitalize="off"
          aria-labelledby="who"
          placeholder={w.namesHint}
          value={text}
          {...validity}
          onPaste={handlePaste}
          onInput={({ currentTarget: { value } }) => {
            setExpanded(isLong(value));
            setFileError(undefined);
            changeText(value);
          }}
        />
      )}
      {fileError && (
        <ErrorMessage id="file-error">
          {w[fileError.cause]}
          {"bytes" in fileError && (
            <div class="row">
              <button
                id="as-cp949"
                type="button"
                onClick={() => loadBytes(fileError.bytes, "euc-kr")}
              >
                {w.asCp949}
              </button>
              <button
                id="as-utf16"
                type="button"
                onClick={() =>
                  loadBytes(fileError.bytes, fileError.bytes[0] === 0xfe ? "utf-16be" : "utf-16le")
                }
              >
                {w.asUtf16}
              </button>
            </div>
          )}
        </ErrorMessage>
      )}
    </>
  );
}
