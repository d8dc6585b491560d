import argparse
import struct

import pytest

from doublesix_tools.link_preview import FILES, addressed, integrity, site_address


def test_the_picture_is_relative_until_the_site_is_told_its_address(built_site):
    site = {name: (built_site / name).read_bytes() for name in FILES}
    assert b'<meta property="og:image" content="preview.png">' in site["index.html"]
    assert struct.unpack(">II", (built_site / "preview.png").read_bytes()[16:24]) == (1200, 630)
    for address in ("https://first.example", 'https://second.example/a&"b/index.html'):
        site = addressed(site, site_address(address))
    assert b'content="https://second.example/a&amp;&quot;b/preview.png">' in site["index.html"]
    assert f'"index.html": "{integrity(site["index.html"])}"'.encode() in site["sw.js"]


@pytest.mark.parametrize("text", ["dominoes.example", "ftp://a.example", "https://a.example/#x"])
def test_what_is_no_address_is_refused(text):
    with pytest.raises(argparse.ArgumentTypeError, match="is not an address"):
        site_address(text)
