package dev.entable.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A headless browser. Elements are named by CSS selectors, and every look-up waits for its element to show. */
public final class Browser {
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("browser.patience", 60));

    /** Held so that its level lasts. Selenium warns of each Chromium that is newer than itself. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private static Browser shared;

    private final RemoteWebDriver driver;

    private Browser(RemoteWebDriver driver) {
        this.driver = driver;
    }

    private static Browser chromium() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require("chromium").toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--disable-dev-shm-usage");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Programs.require("chromedriver").toFile())
                .build();
        return new Browser(new ChromeDriver(service, options));
    }

    /** Firefox, which cannot resize, change its scheme or list its errors. Its caller must quit its driver. */
    public static Browser firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(Programs.require("firefox-esr"))
                .addArguments("--headless", "--width=1280", "--height=900");
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Programs.require("geckodriver").toFile())
                .build();
        return new Browser(new FirefoxDriver(service, options));
    }

    /** The one Chromium of this JVM, on a blank page of 1280 by 800 in the light scheme, with no errors logged. */
    public static synchronized Browser shared() {
        if (shared == null) {
            shared = chromium();
            Runtime.getRuntime().addShutdownHook(new Thread(shared.driver::quit));
        }
        shared.leave();
        shared.resize(1280, 800);
        shared.preferDark(false);
        shared.errors();
        return shared;
    }

    /** A second Chromium, which shares nothing with the first. Its caller must quit its driver. */
    public static Browser another() {
        Browser browser = chromium();
        browser.resize(1280, 800);
        return browser;
    }

    public RemoteWebDriver driver() {
        return driver;
    }

    public void open(URI page) {
        driver.get(page.toString());
    }

    /** Forgets the page's token and leaves it, so that it stops calling its server. */
    public void leave() {
        script("if (location.protocol === 'http:') { sessionStorage.clear(); localStorage.clear(); }");
        driver.get("about:blank");
    }

    public void resize(int width, int height) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    public void preferDark(boolean dark) {
        Map<String, String> scheme = Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
        devTools("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme)));
    }

    /** Sends a command of Chromium's DevTools protocol. */
    public void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    /** Runs the body of a function in the page, and waits for the promise that it may return. */
    public Object script(String body, Object... arguments) {
        return driver.executeScript(body, arguments);
    }

    /** The first visible match. */
    public WebElement find(String selector) {
        return find(selector, "");
    }

    /** The first visible match whose text contains the given one. */
    public WebElement find(String selector, String text) {
        return await("'" + selector + "' with the text '" + text + "'", () -> visible(selector, text));
    }

    /** All matches at this moment, visible or not. */
    public List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    public void click(String selector) {
        click(selector, "");
    }

    /** Clicks the first visible match that contains the text, once it is enabled and not busy. */
    public void click(String selector, String text) {
        until("a click on '" + selector + "' with the text '" + text + "'", () -> {
            WebElement element = visible(selector, text);
            if (element == null || !element.isEnabled() || "true".equals(element.getDomAttribute("aria-busy"))) {
                return false;
            }
            element.click();
            return true;
        });
    }

    public void doubleClick(String selector, String text) {
        until("a double-click on '" + selector + "' with the text '" + text + "'", () -> {
            WebElement element = find(selector, text);
            if (!element.isEnabled()) {
                return false;
            }
            new Actions(driver).doubleClick(element).perform();
            return true;
        });
    }

    /** Types over what an input holds. */
    public void type(String selector, CharSequence... keys) {
        WebElement input = find(selector);
        input.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE);
        input.sendKeys(keys);
    }

    /** Presses keys wherever the focus is. */
    public void press(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    /** Waits until a condition holds. */
    public void until(String what, BooleanSupplier condition) {
        await(what, condition::getAsBoolean);
    }

    /** Waits for a result that is neither null nor false. */
    public <T> T await(String what, Supplier<T> result) {
        return new WebDriverWait(driver, PATIENCE, Duration.ofMillis(25))
                .ignoring(StaleElementReferenceException.class, ElementNotInteractableException.class)
                .withMessage(() -> what + " on this page:\n" + script("return document.body.innerText.slice(0, 2000)"))
                .until(ignored -> result.get());
    }

    /** The script errors and policy violations logged since the last call. Refused API calls are not among them. */
    public List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.matches("\\S+/api/v1/\\S* - Failed to load resource.*"))
                .toList();
    }

    /** Writes a PNG of the page. */
    public void screenshot(Path file) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private WebElement visible(String selector, String text) {
        return (WebElement) script("""
                const [selector, text] = arguments;
                return [...document.querySelectorAll(selector)]
                    .find((element) => element.checkVisibility() && element.textContent.includes(text));
                """, selector, text);
    }
}
