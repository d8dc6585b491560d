"""Builds, serves and tests Double Six. `python build.py --help` lists the commands."""

import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far
        sys.exit("Double Six needs Python 3.11 or newer. This is " + sys.version.split()[0] + ".")
    root = os.path.dirname(os.path.abspath(__file__))
    sys.path[:0] = [os.path.join(root, name) for name in ("tools", "engine", "worker", "web")]

    from sitebuild.commands import main

    sys.exit(main())
