"""Firefox and WebKit, which Selenium drives."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on PATH; .ci/run shows how to install it"
    return found


def firefox(*arguments):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    for argument in ("-headless", *arguments):
        options.add_argument(argument)
    # Geckodriver turns this off, which no learner's Firefox does.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options=options, service=service)


@pytest.fixture(scope="module", params=[firefox, webkit])
def engine(request):
    with request.param() as driver:
        driver.set_window_size(1440, 900)
        yield driver


@pytest.fixture
def start_firefox():
    return firefox
