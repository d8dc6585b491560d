// Installs the wheels. micropip itself comes compiled, inside the standard library's archive.
export async function installGame(pyodide, wheels) {
  const install = pyodide.runPython(`
    import micropip
    lambda wheels: micropip.install(list(wheels), deps=False)
  `);
  await install(wheels);
  install.destroy();
}
