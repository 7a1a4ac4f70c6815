// Links a part of the wasm into the running app. It stands in for the splitter's own loader, which
// names every piece of every part, and so would cost each first guess 4 KB.

/**
 * Pieces that are linked or being linked. Parts share them, and each may be linked only once.
 * @type {Map<string, Promise<unknown>>}
 */
const linked = new Map();

/**
 * @param {[string, ArrayBuffer]} piece
 * @param {WebAssembly.Exports} app
 */
function link([name, bytes], app) {
  // The name alone would be the stand-in of instantiate.js.
  const linking =
    linked.get(name) ?? globalThis.WebAssembly.instantiate(bytes, { __wasm_split: app });
  linked.set(name, linking);
  return linking.catch((error) => {
    linked.delete(name);
    throw error;
  });
}

/**
 * The function that the app imports to load `part`. It answers through the app's table of functions.
 * @param {string} part
 * @param {() => WebAssembly.Exports} exportsOfApp
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loaderOf = (part, exportsOfApp) => async (callback, data) => {
  const app = exportsOfApp();
  const isLinked = await hangman
    .piecesOf(part)
    .then(async (pieces) => {
      // The part's own piece has its entry points, and so comes last.
      await Promise.all(
        pieces.filter(([name]) => name.startsWith("chunk")).map((piece) => link(piece, app)),
      );
      return Promise.all(pieces.map((piece) => link(piece, app)));
    })
    .then(Boolean, (error) => console.error(error));
  /** @type {WebAssembly.Table} */ (app.__indirect_function_table).get(callback)(data, isLinked);
};
