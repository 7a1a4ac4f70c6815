// What the build defines in the page's scripts.
declare const ALIASES: [long: string, short: string][];
declare const ENGLISH: Record<string, string>;
declare const LANGUAGES: [tag: string, ownName: string, hasPack: boolean][];
declare const PARTS: Record<string, { code: string[]; data: string[] }>;
declare const ROUTES: [pattern: string, part: string][];
declare const SCENES: string[];

// What boot.js leaves for the app.
declare var hangman: typeof import("../../assets/shell/downloads.js") & {
  playCue(cue: string, hits: number): void;
  noteDownload(text: string): void;
  ofBrowser(): string;
  languages(): typeof LANGUAGES;
};
