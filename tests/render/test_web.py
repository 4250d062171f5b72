"""The web booklet, in headless Chromium."""

import json
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from generator.scenario.night import Night
from generator.scenario.order import Order

pytestmark = pytest.mark.skipif(not shutil.which("chromedriver"), reason="needs chromium and chromium-driver")
HOSTILE = "</script><img src=x onerror=\"document.title='run'\">"
QUIET = (
    "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync"
)


@pytest.fixture(scope="module")
def night(chance):
    made = Night(chance, "web", Order(site="clinic")).make()
    made.title = made.rooms[0].name = made.handouts[1].text = made.characters[0].name = HOSTILE
    return made


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    for argument in QUIET.split() + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    with webdriver.Chrome(options, Service(shutil.which("chromedriver"))) as driver:
        yield driver


@pytest.fixture(scope="module")
def url(night, printed, tmp_path_factory):
    (path := tmp_path_factory.mktemp("web") / "booklet.html").write_bytes(
        printed(night, everything=True)["gm/booklet.html"]
    )
    return path.as_uri()


@pytest.fixture(params=[1280, 375], ids=["desktop", "phone"])
def page(request, browser, url):
    screen = {"width": request.param, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    browser.get(url)
    browser.execute_script("localStorage.clear()")
    browser.get_log("performance")
    browser.refresh()
    yield browser
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    asked = {one["params"]["request"]["url"] for one in events if one["method"] == "Network.requestWillBeSent"}
    assert {one.partition("#")[0] for one in asked if not one.startswith("data:")} == {url}
    assert browser.get_log("browser") == []


def tap(page, selector):
    element = page.find_element("css selector", selector)
    page.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
    ActionChains(page).move_to_element(element).click().perform()


def test_it_fits_the_screen_and_every_link_leads_somewhere(page):
    assert page.title == HOSTILE
    assert page.execute_script("return document.documentElement.scrollWidth <= innerWidth")
    targets = "[...document.querySelectorAll('a')].map(link => link.getAttribute('href'))"
    assert page.execute_script(f"return {targets}.filter(target => !document.querySelector(target))") == []


def test_a_tap_on_the_map_opens_the_room(page, night):
    room = next(room for room in night.rooms[2:] if len(room.rects) == 1)
    tap(page, f'.taps a[href="#room-{room.id}"] path')
    entry = page.find_element("id", f"room-{room.id}")
    assert 30 < page.execute_script("return arguments[0].getBoundingClientRect().top", entry) < 100
    assert room.text.replace("**", "") in entry.text


def test_ticks_outlast_a_reload_and_the_threat_has_one_track(page):
    for selector in ("#night tr:nth-child(2) input", "#threat .track input", ".glance .track input:nth-child(2)"):
        tap(page, selector)
    page.refresh()
    ticked = "[...document.querySelectorAll('input:checked')]"
    places = page.execute_script(f"return {ticked}.map(box => box.closest('[id]')?.id ?? 'party')")
    assert places[:2] == ["night", "threat"] and places[2].startswith("room-") and places[3:] == ["creatures", "party"]


def test_a_handout_is_shown_with_nothing_else_in_view(page, night):
    tap(page, '.entry a[href="#handout-1"]')
    dialog = WebDriverWait(page, 5).until(lambda _: page.find_element("css selector", "dialog[open]"))
    assert night.handouts[0].text.split()[0].lower() in dialog.text.lower()
    assert page.find_element("tag name", "body").text == dialog.text
    corners = "[[1, 1], [innerWidth - 20, innerHeight - 2]]"
    assert page.execute_script(f"return {corners}.every(at => document.elementFromPoint(...at).closest('dialog'))")
    tap(page, "dialog[open] button")
    WebDriverWait(page, 5).until(lambda _: page.execute_script("return !document.fullscreenElement"))
    assert page.find_element("id", "night").is_displayed()


def test_it_is_light_or_dark_and_remembers_which(page):
    ground = "return getComputedStyle(document.documentElement).backgroundColor"
    light = page.execute_script(ground)
    tap(page, "#theme")
    page.refresh()
    assert (light, page.execute_script(ground)) == ("rgb(253, 252, 250)", "rgb(21, 21, 23)")
