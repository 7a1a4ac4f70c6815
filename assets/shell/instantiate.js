// Stands in for `WebAssembly.instantiate` in wasm-bindgen's glue, once wasm-opt has shortened every
// import and export and put the imports in one module, `a`. esbuild gives most names the same short
// form in the glue. The rest, in `ALIASES`, are known to other modules and keep their long form.

/**
 * @param {BufferSource} bytes
 * @param {Record<string, WebAssembly.ModuleImports>} modules
 */
async function instantiate(bytes, modules) {
  const a = Object.assign({}, ...Object.values(modules));
  for (const [long, short] of ALIASES) a[short] = a[long];
  const { instance, module } = await globalThis.WebAssembly.instantiate(bytes, { a });
  const exports = { ...instance.exports };
  for (const [long, short] of ALIASES) exports[long] = exports[short];
  return { instance: { exports }, module };
}

export { instantiate as "WebAssembly.instantiate" };
