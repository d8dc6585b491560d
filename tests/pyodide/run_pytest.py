"""pytest inside Pyodide, against the installed wheels and not the sources."""

import sys

import pytest

import doublesix

if __name__ == "__main__":
    assert "site-packages" in doublesix.__file__
    # Pyodide cannot duplicate the descriptors that the default capture and faulthandler want.
    plain = ["-q", "--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider"]
    status = pytest.main([*plain, "-o", "pythonpath=/checkout/tests", *sys.argv[1:]])
    if status:
        raise RuntimeError(f"pytest ended with {status!r}")
