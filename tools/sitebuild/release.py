"""One release of the site, as files in memory.

Everything that the page loads lies in a folder named after its contents. So files of two
releases cannot be mixed, and a folder that two releases share is downloaded once.
"""

import html
import json
from pathlib import Path
from string import Template

from doublesix_tools.link_preview import integrity

from . import page, vendor
from .common import ROOT, Files, digest, read_source, read_tree
from .lessons import compile_lessons
from .library import standard_library
from .notices import notices
from .shelf import card_pictures
from .wheels import build_wheels
from .words import Words, compile_words

# Left on, PyScript downloads these whether or not the page uses them.
PLUGINS = ("codemirror", "deprecations-manager", "donkey", "error")
ELEMENTS = ("py-editor", "py-game", "py-terminal")


def policy(*inline_scripts: str) -> str:
    """The content security policy. The worker starts from a blob, and so inherits it."""
    hashes = " ".join(f"'{integrity(script.encode())}'" for script in inline_scripts)
    sources = {
        "default-src": "'none'",
        "script-src": f"'self' 'wasm-unsafe-eval' {hashes}",
        # 'self' covers a WebSocket to the page's own host and port.
        "connect-src": "'self'",
        "worker-src": "'self' blob:",
        "style-src": "'self'",
        "img-src": "'self'",
        "manifest-src": "'self'",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    return "; ".join(f"{directive} {allowed}" for directive, allowed in sources.items())


def build_release(root: Path = ROOT, online: bool = False) -> Files:
    """The site made from the sources under `root`; with `online`, the lobby's site."""
    words = compile_words(root, online)
    lessons = compile_lessons(words.lessons)
    wheels = build_wheels(root)
    library = standard_library(wheels.imports)
    scripts = [*root.glob("web/launch/*.js"), *root.glob("web/glue.js"), *root.glob("worker/*.js")]
    parts = {
        "pyscript": vendor.pyscript(),
        "pyodide": vendor.pyodide(),
        "library": {"python_stdlib.zip": library},
        "wheels": wheels.files,
        "page": {path.name: read_source(path) for path in scripts}
        | words.catalogues
        | card_pictures(root)
        | lessons.files
        | {
            "morphdom.js": vendor.morphdom(),
            "modules.bin": page.modules(root, online, lessons.module),
            "style.css": page.stylesheet(root, online),
        },
    }
    folders = {part: f"{part}-{digest(files)}" for part, files in parts.items()}
    site = {
        f"{folders[part]}/{name}": data
        for part, files in parts.items()
        for name, data in files.items()
    }
    for path, data in read_tree(root / "web/app").items():
        site[path.removeprefix("app/")] = data
    site |= words.manifests
    site["notices.txt"] = notices(root, library)
    site["index.html"] = _index(root, site, folders, words, online).encode()
    site["sw.js"] = _service_worker(root, site).encode()
    return site


def _contents(site: Files) -> dict[str, object]:
    """What the launcher and the worker need to know of the files."""
    lock = json.loads((vendor.node_modules() / "pyodide/pyodide-lock.json").read_bytes())
    return {
        "sizes": {path: len(data) for path, data in sorted(site.items()) if "/" in path},
        "lock": {"info": lock["info"], "packages": {}},
    }


def _index(root: Path, site: Files, folders: dict[str, str], words: Words, online: bool) -> str:
    inline = (root / "web" / name for name in ("language.js", "launch.js"))
    launcher = "\n".join(path.read_text(encoding="utf-8") for path in inline)
    support = (root / "web/support.js").read_text(encoding="utf-8")
    config = {
        "interpreter": f"./{folders['pyscript']}/micropython.mjs",
        "plugins": [f"!{plugin}" for plugin in PLUGINS + ELEMENTS],
    }
    modules = [
        path
        for path in sorted(site)
        if path.startswith((folders["page"], folders["pyscript"]))
        and path.endswith("js")
        and not (root / "worker" / Path(path).name).exists()
    ]
    return Template((root / "web/index.html").read_text(encoding="utf-8")).substitute(
        folders,
        policy=policy(launcher, support),
        support=support,
        preloads="\n".join(f'<link rel="modulepreload" href="{path}">' for path in modules),
        config=html.escape(json.dumps(config), quote=False),
        release=json.dumps({"folders": folders, "languages": words.languages, **_contents(site)}),
        package="doublesix_online" if online else "doublesix_page",
        launcher=launcher,
        no_script=words.no_script,
    )


def _service_worker(root: Path, site: Files) -> str:
    hashes = {path: integrity(data) for path, data in sorted(site.items())}
    release = json.dumps({"name": f"release-{digest(site)}", "hashes": hashes}, indent=1)
    return f"const RELEASE = {release};\n\n" + (root / "web/sw.js").read_text(encoding="utf-8")
