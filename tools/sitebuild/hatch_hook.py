"""Builds both sites into the wheel that people install."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [str(Path(self.root, name)) for name in ("tools", "engine", "worker", "web")]
        from sitebuild.commands import build
        from sitebuild.common import BuildError
        from sitebuild.output import write_site
        from sitebuild.release import build_release

        self.scratch = tempfile.TemporaryDirectory()
        try:
            if version == "editable":
                build(out=None, online=False)  # the command then finds dist/ in the checkout
                return
            site, lobby = build_release(), build_release(online=True)
        except BuildError as error:
            sys.exit(f"doublesix: {error}")
        # The server finds the folders that both sites have in the first.
        own = {path: data for path, data in lobby.items() if "/" not in path or path not in site}
        for name, files in {"site": site, "lobby-site": own}.items():
            folder = Path(self.scratch.name, name)
            write_site(files, folder)
            build_data["force_include"][str(folder)] = f"doublesix_tools/{name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
