"""The game in a Selenium browser, played through the page's hooks."""

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from builder.project import CACHE
from tests.browser.player import READ_GRID, board_from

PATIENCE_SECONDS = 120
SCREENSHOTS = CACHE / "screenshots"


class Tab:
    def __init__(self, driver, name, url):
        self.driver, self.name, self.url = driver, name, url

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_until(self, condition, description):
        WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05).until(lambda _: condition(), description)

    def count(self, selector):
        return len(self.driver.find_elements(By.CSS_SELECTOR, selector))

    def wait_for(self, selector):
        self.wait_until(lambda: self.count(selector), f"Nothing matches {selector}")

    def click(self, selector):
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def choose(self, *selectors):
        """Press buttons by key, since a click soon after another in its place would be a double tap."""
        for selector in selectors:
            self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(Keys.ENTER)

    def type(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def open(self, address=""):
        self.driver.get(self.url + address)
        self.wait_until_ready()

    def reload(self):
        # Firefox takes WebDriver's own refresh as a forced reload, which goes round the service worker.
        self.run("document.documentElement.removeAttribute('data-ready'); location.reload()")
        self.wait_until_ready()

    def wait_until_ready(self):
        self.wait_for("html[data-ready], html[data-load-failed]")
        assert self.count("html[data-ready]"), self.text("#loading")
        # WebDriver has no console that both browsers share.
        self.run(
            """window.errors = [];
            addEventListener("error", (event) => errors.push(event.message));
            addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
            addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));"""
        )

    def complaints(self):
        """Errors since the page became ready, and whatever the game has warned of."""
        shown = [self.text("#warnings"), self.run("return document.getElementById('fault-details').value")]
        return [*self.run("return errors"), *filter(None, shown)]

    def board(self):
        return board_from(self.run(f"return ({READ_GRID})()"))

    def tap(self, *cells):
        mouse = ActionChains(self.driver, duration=0)
        for row, col in cells:
            selector = f"[role=gridcell][data-row='{row}'][data-col='{col}']"
            mouse.click(self.driver.find_element(By.CSS_SELECTOR, selector))
        mouse.perform()

    def play(self, pairs):
        """Sliding tiles come to rest after each pair, so that the next is where it is expected."""
        for pair in pairs:
            self.tap(*pair)
            self.finish_animations()

    def resize(self, width, height):
        """Size the window so that the page is this large, or as near as the browser allows."""
        window = self.driver.get_window_size()
        inner_width, inner_height = self.run("return [innerWidth, innerHeight]")
        self.driver.set_window_size(
            width + window["width"] - inner_width, height + window["height"] - inner_height
        )
        self.wait_until(lambda: self.run("return innerHeight") == height, "The window kept its size")

    def hold_next_click(self):
        """Stop the animations of the next click part-way, where a screenshot can see them."""
        self.run(
            """addEventListener("click", () => {
                for (const animation of document.getAnimations()) {
                    animation.pause();
                    animation.currentTime = 130;
                }
            }, { once: true })"""
        )

    def finish_animations(self):
        self.run("for (const animation of document.getAnimations()) animation.finish()")

    def screenshot(self, name):
        # WebKit gives the last frame that it drew, which may be from before the change.
        self.driver.execute_async_script(
            "const frame = requestAnimationFrame; frame(() => frame(() => frame(arguments[0])))"
        )
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        (SCREENSHOTS / f"{self.name}-{name}.png").write_bytes(self.driver.get_screenshot_as_png())
