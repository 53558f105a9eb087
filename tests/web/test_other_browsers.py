"""The main jobs in Firefox, and in WebKitGTK, which has Safari's engine."""

import base64
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import puzzlewright
from puzzlewright.core.region import usual_paper

from helpers import facts

PATIENCE = 240
"""Seconds. Only a failure waits so long."""
# WebKit's driver cannot follow a download, so the file is taken as the page hands it over.
CATCH_PDF = """
const addressOf = URL.createObjectURL;
URL.createObjectURL = (blob) => {
  if (blob.type === "application/pdf") {
    const reader = new FileReader();
    reader.onload = () => (window.pdf = reader.result.split(",")[1]);
    reader.readAsDataURL(blob);
  }
  return addressOf(blob);
};
HTMLAnchorElement.prototype.click = () => {};"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.skip(f"{names[0]} is not on PATH: .ci/run shows how to install it.")


@contextmanager
def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    # Whatever works offline must owe nothing to the browser's own cache.
    options.set_preference("browser.cache.disk.enable", False)
    options.set_preference("browser.cache.memory.enable", False)
    # Optimising all of Python and Typst, and drawing a progress bar smoothly, would take longest.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    options.set_preference("layout.frame_rate", 5)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment)
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(environment):
    """The driver starts its own MiniBrowser, which needs a screen."""
    path, command = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment |= {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            # As in Firefox, optimising and drawing would take most of the time.
            environment |= {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            environment |= {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
            service = webdriver.WebKitGTKService(path, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    own = {f"XDG_{it}_HOME": str(tmp_path / it) for it in ("CACHE", "CONFIG", "DATA")}
    with request.param(os.environ | own) as driver:
        driver.set_window_size(1200, 900)
        yield driver


def until(driver, condition):
    wait = WebDriverWait(driver, PATIENCE, 0.2, [StaleElementReferenceException])
    return wait.until(lambda _: condition())


def found(driver, selector):
    return until(driver, lambda: driver.find_elements(By.CSS_SELECTOR, selector))


def press(driver, element):
    """A driver's own scrolling may leave it under a bar that stays on the screen."""
    driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
    element.click()


def wait_for_sheet(driver):
    (reached, *_) = found(driver, '#preview[data-state="fresh"], [data-engine="failed"]')
    assert reached.tag_name != "body", driver.find_element(By.ID, "engine-text").text


def test_after_one_visit_a_list_becomes_the_same_pdf_offline(driver, host, site_folder, run):
    server = host(site_folder)
    driver.get(server.url)
    wait_for_sheet(driver)
    until(driver, lambda: driver.execute_script("return !!navigator.serviceWorker.controller"))
    driver.get("about:blank")
    server.shutdown()
    server.server_close()
    # Firefox's Reload would pass the service worker by.
    driver.get(server.url)
    wait_for_sheet(driver)

    Path("list.txt").write_text("".join(f"{q}\t{a}\n" for q, a in facts(12)), "utf-8")
    paste = """
      const paste = new Event("paste", { bubbles: true, cancelable: true });
      paste.clipboardData = new DataTransfer();
      paste.clipboardData.setData("text/plain", arguments[1]);
      arguments[0].dispatchEvent(paste);"""
    (first,) = found(driver, '[aria-label="Question 1"]')
    driver.execute_script(CATCH_PDF + paste, first, Path("list.txt").read_text("utf-8"))
    found(driver, '[aria-label="Question 13"]')
    wait_for_sheet(driver)
    code = found(driver, "#code")[0].get_property("value")
    press(driver, found(driver, '[data-format="pdf"][data-pages="key"]:not([data-print])')[0])
    pdf = until(driver, lambda: driver.execute_script("return window.pdf"))
    region = driver.execute_script("return navigator.language")
    run(
        "maze",
        "list.txt",
        "--code",
        code,
        "--pages",
        "key",
        "--paper",
        usual_paper(region),
        "-o",
        "key.pdf",
    )
    assert base64.b64decode(pdf) == Path("key.pdf").read_bytes()


def test_a_maze_is_played_to_its_end(driver, tmp_path):
    capitals = {"France": "Paris", "Peru": "Lima", "Kenya": "Nairobi", "Japan": "Tokyo"}
    capitals |= {"Cuba": "Havana", "Egypt": "Cairo", "Norway": "Oslo", "Ghana": "Accra"}
    puzzlewright.make("maze", list(capitals.items()), code="maple").save(tmp_path / "maze.html")
    driver.get((tmp_path / "maze.html").as_uri())
    for step in range(len(capitals)):
        assert found(driver, ".status")[0].text == f"Box {step + 1} of {len(capitals) + 1}"
        answer = capitals[found(driver, ".asked .text")[0].text]
        (way,) = (it for it in found(driver, ".ways button") if answer in it.text)
        press(driver, way)
    assert found(driver, ".status")[0].text == "Solved. Well done!"
