// What the build defines in sw.js.
declare const RELEASE: string;
declare const FILES: Record<string, string>;
declare const TRANSLATIONS: string[];
