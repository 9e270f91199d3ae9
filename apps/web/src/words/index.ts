// The page's own words, in the language that is chosen.
import type { LocalizedText } from "../library";
import { state } from "../state";
import { type Words, english } from "./english";
import { korean } from "./korean";

export const words = (): Words => (state.language === "ko" ? korean : english);

/** One of the library's sentences. */
export const localize = (text: LocalizedText): string => text[state.language];
