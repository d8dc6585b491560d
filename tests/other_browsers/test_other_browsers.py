"""A round online and a round offline, in Firefox and in WebKitGTK. Run with `--browsers`."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from marionette_driver import errors as marionette_errors
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import exceptions as selenium_errors
from selenium.webdriver.webkitgtk.service import Service

from hosting import hosting

PATIENCE = 120  # seconds
LINK = "#preset=all-fives&seats=human,{level}&seed=elsewhere&pace=instant"
STALE = (marionette_errors.StaleElementException, selenium_errors.StaleElementReferenceException)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = Marionette(
        bin=program, port=free_port(), headless=True, workspace=str(folder), gecko_log=os.devnull
    )
    try:
        driver.start_session()
        yield driver, driver.navigate
    finally:
        driver.cleanup()


@contextmanager
def display():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder):
    with display() as screen:
        private = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
        environment = os.environ | private | {"DISPLAY": screen}
        service = Service(shutil.which("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield driver, driver.get


def find(driver, selector):
    return driver.find_elements("css selector", selector)


def wait_for(driver, selector):
    deadline = time.monotonic() + PATIENCE
    while not find(driver, selector):
        stuck = time.monotonic() > deadline or find(driver, "body[data-phase=failed]")
        assert not stuck, driver.execute_script("return document.body.innerText")
        time.sleep(0.05)


def play_round(driver):
    for _ in range(200):
        wait_for(driver, "body:is([data-phase=your-turn], [data-phase$=-over])")
        if find(driver, "body[data-phase$=-over]"):
            return
        choices = ("[data-move*='-']", "#hand [data-playable]", "[data-move]")
        with suppress(*STALE):  # the page drew itself again, so look again
            for control in [found for choice in choices for found in find(driver, choice)][:1]:
                control.click()
    pytest.fail("the round did not end")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_round_online_and_a_round_offline(launch, built_site, tmp_path):
    with hosting(built_site) as host, launch(tmp_path) as (driver, go):
        for level in ("casual", "master"):
            go(host.url + LINK.format(level=level))
            play_round(driver)
            assert len(find(driver, "#board [data-tile]")) >= 7
            wait_for(driver, "body[data-offline=ready]")
            host.down = True
            go(host.url + "icon.svg")
            driver.execute_script("localStorage.clear()")
