// Runs compile.py in Pyodide, under Node, in the folder that bytecode.py has laid out.

try {
  /** @type {import("./types").PyodideModule} */
  const { loadPyodide } = await import(new URL("pyodide.mjs", import.meta.url).href);
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/build", ".");
  pyodide.mountNodeFS(pyodide.runPython("import site; site.getsitepackages()[0]"), "files");
  pyodide.runPython("import runpy; runpy.run_path('/build/compile.py', run_name='__main__')");
} catch (fault) {
  // Left to Node, the report would be a megabyte of Pyodide's source.
  console.error(String(fault));
  process.exitCode = 1;
}

export {};
