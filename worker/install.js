// Installs the wheels and returns the Session class. micropip is in the library's archive.
export function installGame(pyodide, wheels) {
  const install = pyodide.runPython(`
    async def install(wheels):
        import gc
        gc.disable()  # what is imported stays for good, so collecting it is wasted work
        import micropip
        await micropip.install(list(wheels), deps=False)
        from doublesix_table.session import Session
        gc.freeze()
        gc.enable()
        return Session

    install
  `);
  return install(wheels);
}
