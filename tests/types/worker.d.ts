// What the build writes at the top of sw.js.
declare const RELEASE: string;
declare const FILES: string[];
