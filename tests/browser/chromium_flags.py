"""Chromium's flags for spending less CPU on what no test looks at."""

# Optimising Pyodide's WebAssembly costs a third of each start's CPU, and few tests last long enough
# to gain by it. With this budget only the hottest functions are optimised.
LAZY_WASM = "--js-flags=--wasm-tiering-budget=2000000000"
# Every context would load these two pages for an address bar that nobody types in.
ADDRESS_BAR = ("WebUIOmniboxPopup", "WebUIOmniboxAimPopup")
# Chromium reads only the last --disable-features, so ours repeats the pinned Playwright's.
OFF_IN_PLAYWRIGHT = (
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "SuppressFullscreenFromUnfocusedView",
    "TcpPortRandomizationWin",
    "ThirdPartyStoragePartitioning",
)
LEAN_FLAGS = [LAZY_WASM, f"--disable-features={','.join(ADDRESS_BAR + OFF_IN_PLAYWRIGHT)}"]
