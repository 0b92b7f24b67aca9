"""After one visit, a lesson runs in Firefox and WebKit with the server gone."""

from offline_course import CuttableServer, build_deploys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


def test_a_lesson_opens_offline_and_a_deploy_is_picked_up(engine, made_once):
    def find(selector):
        return WebDriverWait(engine, 60).until(
            lambda _: engine.find_element(By.CSS_SELECTOR, selector)
        )

    deploys = made_once("deploys", build_deploys)
    with CuttableServer(deploys / "1") as server:
        engine.get(server.url)
        find("[data-offline=saved]")
        server.connection = "down"
        # The HTTP cache has never seen this address.
        engine.get(server.url + "lessons/adding/?from=messenger")
        find("[data-lab][data-state=live]")

        server.root, server.connection = deploys / "2", "up"
        engine.execute_script("document.querySelector('.site-name').click()")
        WebDriverWait(engine, 60).until(lambda _: "바나나" in engine.page_source)
        find("[data-offline=saved]")
        assert find("h1").value_of_css_property("order") == "2"
