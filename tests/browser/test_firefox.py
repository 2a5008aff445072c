"""A smoke test of the site in Firefox.

Playwright cannot drive an ordinary Firefox, so a page of the test opens the site in a frame and reports what it shows.
"""

import shutil
import subprocess
import time
from urllib.parse import unquote

from kbscore._editor.storage import links
from tests.browser.conftest import skip_or_fail
from tests.browser.hosts import StaticHost
from tests.browser.table import HANG_MS
from tests.support import example

PROBE = """<!doctype html>
<iframe src="site/#link=LINK" width="390" height="800"></iframe>
<script>
  const timer = setInterval(() => {
    const outcome = frames[0].document.querySelector(".announcement, .stuck #start-message");
    if (!outcome) return;
    clearInterval(timer);
    fetch("report?" + encodeURIComponent(outcome.textContent));
  }, 200);
</script>
"""
STAY_OFF_THE_NETWORK = """
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
"""


def wait_for_report(host, firefox):
    deadline = time.monotonic() + HANG_MS / 1000
    while firefox.poll() is None and time.monotonic() < deadline:
        for line in host.asked:
            if "/report?" in line:
                return unquote(line.split()[1].partition("?")[2])
        time.sleep(0.2)
    return "Firefox did not report."


def test_the_site_scores_a_shared_game_in_firefox(built, tmp_path):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        skip_or_fail("Firefox is not on PATH")
    (built / "probe.html").write_text(PROBE.replace("LINK", links.pack(example("game.yaml"))), encoding="utf-8")
    (tmp_path / "user.js").write_text(STAY_OFF_THE_NETWORK, encoding="utf-8")
    host = StaticHost(built)
    address = host.url.removesuffix("site/") + "probe.html"
    with subprocess.Popen([path, "--headless", "--no-remote", "--profile", tmp_path, address]) as firefox:
        try:
            assert wait_for_report(host, firefox) == "Winner: white, with 64 gold."
        finally:
            firefox.terminate()
            host.stop()
