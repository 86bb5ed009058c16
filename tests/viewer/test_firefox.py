"""The main path in another engine, by WebDriver."""

import json
import shutil

import pytest
from selenium import webdriver
from selenium.common.exceptions import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

from tests.viewer.driver import PATIENCE
from tests.viewer.hands import SHORT_RAISE, WALK

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
GECKODRIVER = shutil.which("geckodriver")
# Firefox otherwise calls its makers' servers as it starts.
STAY_AT_HOME = {"network.dns.disabled": True, "network.proxy.type": 0}


@pytest.fixture
def firefox():
    if not (FIREFOX and GECKODRIVER):
        pytest.skip("This test needs Firefox and geckodriver on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("-headless")
    for name, value in STAY_AT_HOME.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER)) as driver:
        driver.set_window_size(500, 900)
        yield driver


def test_a_hand_is_entered_ruled_on_and_replayed_and_files_are_audited(firefox, server_url, tmp_path):
    passing = [StaleElementReferenceException, ElementClickInterceptedException]
    wait = WebDriverWait(firefox, 3 * PATIENCE / 1000, poll_frequency=0.1, ignored_exceptions=passing)

    def find(path):
        return wait.until(lambda _: firefox.find_element(By.XPATH, path))

    def click(*names):
        for name in names:
            path = f"(//a | //button)[normalize-space()='{name}' or @aria-label='{name}'][not(@aria-disabled='true')]"
            wait.until(lambda _, path=path: firefox.find_element(By.XPATH, f"({path})[last()]").click() is None)

    def shows(selector, words):
        wait.until(lambda _: words in firefox.find_element(By.CSS_SELECTOR, selector).text, f"{selector} lacks {words}")

    firefox.get(server_url)
    click("Enter")
    find("//label[span='How many']/select").send_keys("3")
    find("//label[span='Every stack']/input").send_keys("200", Keys.ENTER)
    for total, told in (("6", "Ann raises to 6"), ("9", "corrected to a raise to 10")):
        click("Raise…")
        find("//label[span='Their total on this street']/input").send_keys(total, Keys.ENTER)
        shows(".said", told)
    click("Silent chips", "Add 25", "Enter")
    shows(".said", "Cy pushes 25 in silence, ruled a call")
    click("Call 4", "Deal the flop", "ace of spades", "seven of hearts", "two of clubs")
    shows(".log", "Pot 30")
    click("Check")
    shows(".prompt", "Cy to act")
    firefox.refresh()
    shows(".prompt", "Cy to act")
    click("Undo", "Bet…", "Min 2", "Enter")
    shows(".prompt", "Cy to act")
    click("Fold")
    shows(".prompt", "Ann to act")
    click("Fold", "Replay it")
    shows(".caption", "Bob raises to 9")
    firefox.refresh()
    click("Last step")
    shows(".caption", "Bob wins 30")

    files = {tmp_path / "a.json": WALK, tmp_path / "b.json": SHORT_RAISE}
    for path, hand in files.items():
        path.write_text(json.dumps(hand))
    click("Edit or replace")
    find("//input[@multiple]").send_keys("\n".join(map(str, files)))
    shows(".verdict", "1 illegal hand")
